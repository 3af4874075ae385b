import { createMemo, For, type JSX } from 'solid-js'
import { systemOf } from '../../core/systems'
import { describeWarning } from '../../core/text/warnings'
import { useTournament } from '../api'
import { Notice, useLanguage } from '../ui'

/** Says ahead of time when the rules or bye preferences stand in the way of the coming round. */
export function Outlook(): JSX.Element {
  const live = useTournament()
  const language = useLanguage()
  const warnings = createMemo(() => systemOf(live.tournament().settings).outlook?.(live.tournament()) ?? [])
  return (
    <For each={warnings()}>{(warning) => <Notice tone="warning">{describeWarning(warning, language())}</Notice>}</For>
  )
}
