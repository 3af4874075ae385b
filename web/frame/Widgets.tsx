import { For, type JSX, Suspense } from 'solid-js'
import { useFestival, useTournament } from '../api'
import { applicable, applicableInFestival, useContributed } from './features'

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

export function FestivalWidgets(props: { kind: 'festivalActions' | 'festivalShareCards' }): JSX.Element {
  const live = useFestival()
  return (
    <Suspense>
      <For each={applicableInFestival(useContributed(props.kind), live)}>{(widget) => <widget.component />}</For>
    </Suspense>
  )
}
