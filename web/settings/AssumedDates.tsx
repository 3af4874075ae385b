import { createMemo, type JSX, Show } from 'solid-js'
import { scheduleText } from '#locales/schedule'
import { numberList } from '../../core/text/lists'
import { hasResults } from '../../core/tournament/boards'
import { hasConfirmedDate, roundsWithAssumedDate } from '../../core/tournament/round-dates'
import type { LiveTournament } from '../api'
import { Button, commandsTo, useLanguage, useText } from '../ui'

/** A pattern carries on from here, and so leaves the days on which games were played alone. */
export function lastPlayedAsDated(all: readonly LiveTournament[]): number {
  const played = all.flatMap(({ tournament }) =>
    tournament().rounds.filter((round) => hasConfirmedDate(tournament(), round.number) && hasResults(round)),
  )
  return Math.max(1, ...played.map(({ number }) => number))
}

/** For one tournament, or for sections that have the same dates, which `lead` then names. */
export function AssumedDates(props: { of: readonly LiveTournament[]; lead?: string }): JSX.Element {
  const t = useText(scheduleText)
  const language = useLanguage()
  const rounds = createMemo(() =>
    [...new Set(props.of.flatMap(({ tournament }) => roundsWithAssumedDate(tournament())))].sort((a, b) => a - b),
  )

  function confirm(live: LiveTournament): void {
    const { schedule } = live.tournament().settings
    const dates = schedule.flatMap(({ date }, index) => (date ? { round: index + 1, date } : []))
    void commandsTo(live)({ type: 'confirm-round-dates', dates })
  }

  return (
    <Show when={rounds().length > 0}>
      <div class="row">
        <p class="field-hint">
          <Show when={props.lead}>
            <strong>{props.lead}</strong>{' '}
          </Show>
          {t().assumed({ count: rounds().length, rounds: numberList(language(), rounds()) })}
        </p>
        <Button size="small" onClick={() => props.of.forEach(confirm)}>
          {t().confirm}
        </Button>
      </div>
    </Show>
  )
}
