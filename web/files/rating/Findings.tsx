import { For, type JSX, Show } from 'solid-js'
import { reportCheckText } from '#locales/report-check'
import { pointsFound, type ReportCheck } from '../../../core/commands/reporting/check'
import { useTournament } from '../../api'
import { Notice, useText } from '../../ui'
import { AssumedDates } from './AssumedDates'
import { Losses } from './Losses'
import { MissingIds } from './MissingIds'

/** The IDs come last, since there can be hundreds. */
export function Findings(props: { check: ReportCheck; format: string }): JSX.Element {
  const t = useText(reportCheckText)
  const live = useTournament()
  return (
    <>
      <Show when={pointsFound(props.check) === 0}>
        <Notice tone="success">{t().complete}</Notice>
      </Show>
      <Show when={props.check.assumedDates.length > 0}>
        <AssumedDates rounds={props.check.assumedDates} />
      </Show>
      <Show when={props.check.losses.length > 0}>
        <Notice tone="warning" title={t().losses.title({ format: props.format })}>
          <Losses losses={props.check.losses} />
        </Notice>
      </Show>
      <Show when={props.check.gaps.length > 0}>
        <Notice tone="warning" title={t().gapsTitle}>
          <ul>
            <For each={props.check.gaps}>
              {(gap) => (
                <li>
                  <a href={`/tournaments/${live.id}/${gap === 'late-game-date' ? 'pairings' : 'settings'}`}>
                    {t().gaps[gap]}
                  </a>
                </li>
              )}
            </For>
          </ul>
        </Notice>
      </Show>
      <MissingIds players={props.check.withoutId} />
    </>
  )
}
