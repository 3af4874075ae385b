import './settings.css'
import { useLocation } from '@solidjs/router'
import { createEffect, createMemo, createSignal, For, type JSX, Show, Suspense } from 'solid-js'
import { Dynamic } from 'solid-js/web'
import { appText } from '#locales/app'
import { settingsText } from '#locales/settings'
import { useTournament } from '../api'
import type { SettingsSection } from '../frame/feature'
import { applicable, useContributed } from '../frame/features'
import { mayEdit } from '../frame/rights'
import { Badge, Loading, useText } from '../ui'

/** A folded section is mounted when first opened, and then keeps what was typed in it. */
function FoldedSection(props: { section: SettingsSection; linked: boolean }): JSX.Element {
  const t = useText(settingsText)
  const app = useText(appText)
  const live = useTournament()
  const [opened, setOpened] = createSignal(false)
  return (
    <details id={props.section.id} open={props.linked} onToggle={() => setOpened(true)}>
      <summary>
        <h3>{app().settingsSections[props.section.id]}</h3>
        <Show when={props.section.inUse?.(live.tournament())}>
          <Badge tone="success">{t().inUse}</Badge>
        </Show>
      </summary>
      <div class="stack">
        <Show when={opened() || props.linked}>
          <Suspense fallback={<Loading />}>
            <Dynamic component={props.section.component} />
          </Suspense>
        </Show>
      </div>
    </details>
  )
}

export default function SettingsPage(): JSX.Element {
  const t = useText(settingsText)
  const app = useText(appText)
  const live = useTournament()
  const location = useLocation()
  const sections = createMemo(() => applicable(useContributed('settings'), live))
  const linked = (): string => location.hash.slice(1)
  createEffect(() => document.getElementById(linked())?.scrollIntoView())

  return (
    <fieldset class="settings" disabled={!mayEdit(live)}>
      <div class="stack">
        <For each={sections().filter((section) => !section.advanced)}>
          {(section) => (
            <section
              id={section.id}
              class="card stack"
              aria-label={app().settingsSections[section.id]}
              data-linked={linked() === section.id}
            >
              <h2>{app().settingsSections[section.id]}</h2>
              <Dynamic component={section.component} />
            </section>
          )}
        </For>
      </div>
      <section class="card settings-more" aria-label={t().more}>
        <div>
          <h2>{t().more}</h2>
          <p class="muted small">{t().moreHelp}</p>
        </div>
        <For each={sections().filter((section) => section.advanced)}>
          {(section) => <FoldedSection section={section} linked={linked() === section.id} />}
        </For>
      </section>
    </fieldset>
  )
}
