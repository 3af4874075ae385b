import { For, type JSX, Suspense } from 'solid-js'
import { useTournament } from '../api'
import { applicable, contributed } from './features'

export function Widgets(props: { kind: 'headerActions' | 'playerActions' | 'shareCards' | 'notices' }): JSX.Element {
  const live = useTournament()
  return (
    <Suspense>
      <For each={applicable(contributed(props.kind), live)}>{(widget) => <widget.component />}</For>
    </Suspense>
  )
}
