import { For, type JSX, Show } from 'solid-js'
import { publicStandingsText } from '#locales/public-standings'
import { byName } from '../../../core/alphabet'
import type { CategoryId } from '../../../core/model'
import { type Affiliation, affiliationsOffered } from '../../../core/views/affiliations'
import { queryString } from '../../network/url'
import { affiliationsIn } from '../links'
import { useVisit } from '../visit'

/** Room for several hundred links, which every part of a long table repeats. Beyond that the smallest clubs have none. */
const MOST_CHARACTERS = 40_000

/** Folds open to a link for each club, or for each federation, so it needs no script. */
export function AffiliationChoice(props: { kind: Affiliation; category?: CategoryId }): JSX.Element {
  const { event, language, url } = useVisit()
  const t = publicStandingsText[language]
  const chosen = (): string | undefined => affiliationsIn(url)[props.kind]
  const queryFor = (name?: string): string =>
    queryString({ category: props.category, ...affiliationsIn(url), [props.kind]: name })
  function offered(): { name: string; href: string }[] {
    let characters = 0
    return affiliationsOffered(event, props.kind)
      .map((name) => ({ name, href: queryFor(name) }))
      .filter(({ href }) => (characters += 2 * href.length) <= MOST_CHARACTERS)
  }
  return (
    <Show when={chosen() || offered().length > 0}>
      <details class="affiliation-choice screen-only" name="affiliation">
        <summary data-chosen={chosen() && ''}>{chosen() ?? t.allOf[props.kind]}</summary>
        <nav class="pills" aria-label={t.affiliations[props.kind]}>
          <a href={url.pathname + queryFor()} aria-current={chosen() ? undefined : 'page'}>
            {t.allOf[props.kind]}
          </a>
          <For each={byName(offered(), language)}>
            {({ name, href }) => (
              <a href={href} rel="nofollow" aria-current={name === chosen() ? 'page' : undefined}>
                {name}
              </a>
            )}
          </For>
        </nav>
      </details>
    </Show>
  )
}
