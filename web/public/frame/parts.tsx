import { For, type JSX } from 'solid-js'
import { LANGUAGE_NAMES } from '#locales/names'
import { LANGUAGES } from '../../../locales/languages'
import { LIST_PATH } from '../links'
import { useSite } from '../visit'

export interface Choice {
  label: string
  href: string
  current: boolean
  /** Read out in place of a label that is only a number. */
  name?: string
}

/** A row of links of which one is the page in view. */
export function Choices(props: { label: string; class: string; choices: readonly Choice[] }): JSX.Element {
  return (
    <nav class={`${props.class} screen-only`} aria-label={props.label}>
      <For each={props.choices}>
        {(choice) => (
          <a href={choice.href} aria-label={choice.name} aria-current={choice.current ? 'page' : undefined}>
            {choice.label}
          </a>
        )}
      </For>
    </nav>
  )
}

export function Empty(props: { title: string; hint?: string; children?: JSX.Element }): JSX.Element {
  return (
    <div class="nothing-yet">
      <h2>{props.title}</h2>
      <p class="muted">{props.hint}</p>
      {props.children}
    </div>
  )
}

/** The script shows it by marking the root element. */
export function OfflineNotice(): JSX.Element {
  const { text } = useSite()
  return (
    <div class="offline-bar screen-only" role="status">
      <p class="notice" data-tone="warning">
        {text.offline}
      </p>
    </div>
  )
}

export function Footer(): JSX.Element {
  const { text, url, language, privacyNotice } = useSite()
  const inLanguage = (choice: string): string => `?${new URLSearchParams([...url.searchParams, ['lang', choice]])}`
  return (
    <footer class="site-footer column screen-only">
      <nav aria-label={text.language}>
        <For each={LANGUAGES}>
          {(choice) => (
            <a href={inLanguage(choice)} lang={choice} rel="nofollow" aria-current={choice === language || undefined}>
              {LANGUAGE_NAMES[choice]}
            </a>
          )}
        </For>
      </nav>
      <p>
        <a href={LIST_PATH}>{text.tournaments}</a>
        {privacyNotice && <a href={privacyNotice}>{text.privacy}</a>}
        <a href="/">Roundcall</a>
      </p>
    </footer>
  )
}
