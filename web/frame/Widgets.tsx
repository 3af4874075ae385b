import { For, type JSX, Suspense } from 'solid-js'
import { useTournament } from '../api'
import { applicable, useContributed } from './features'

export function Widgets(props: {
  kind: 'headerActions' | 'playerActions' | 'playerExports' | 'shareCards' | 'notices'
}): JSX.Element {
  const live = useTournament()
  return (
    <Suspense>
      <For each={applicable(useContributed(props.kind), live)}>{(widget) => <widget.component />}</For>
    </Suspense>
  )
}
