import { A, useLocation } from '@solidjs/router'
import { createEffect, createMemo, For, type JSX, on } from 'solid-js'
import { appText } from '#locales/app'
import type { Tab } from '../frame/feature'
import { useTitle } from '../frame/title'
import { useText } from '../ui'

type Named = Pick<Tab, 'path' | 'name'>

interface TabsProps {
  tabs: readonly Named[]
  /** The address that their paths follow. */
  home: string
  label: string
  /** Follows the tab's name in the page's title. */
  title: string
}

export function Tabs(props: TabsProps): JSX.Element {
  const t = useText(appText)
  const location = useLocation()
  const current = createMemo(() => {
    const below = location.pathname.slice(props.home.length)
    return props.tabs.findLast((tab) => below.startsWith(tab.path))
  })
  let nav: HTMLElement | undefined
  const label = (tab: Named | undefined): string | undefined => tab && t().tabs[tab.name]
  useTitle(() => [label(current()), props.title])
  createEffect(on(current, () => nav?.querySelector('.active')?.scrollIntoView({ block: 'nearest', inline: 'center' })))
  return (
    <nav ref={nav} class="tabs" aria-label={props.label}>
      <For each={props.tabs}>
        {(tab) => (
          <A href={props.home + tab.path} end={tab.path === ''}>
            {label(tab)}
          </A>
        )}
      </For>
    </nav>
  )
}
