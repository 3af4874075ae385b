import { createMemo, For, type JSX, Show } from 'solid-js'
import { scheduleText } from '#locales/schedule'
import { settingsText } from '#locales/settings'
import { roundCountProblems } from '../../core/commands/pairing/notices'
import { scheduleWarnings } from '../../core/commands/settings/schedule'
import type { Warning } from '../../core/facts/warnings'
import type { Tournament } from '../../core/model'
import { MAX_ROUNDS } from '../../core/model/limits'
import { numberList } from '../../core/text/lists'
import { describeWarning } from '../../core/text/warnings'
import { fitSchedule, hasConfirmedDate, roundsWithAssumedDate } from '../../core/tournament/round-dates'
import { useTournament } from '../api'
import { Button, Notice, NumberField, useCommand, useLanguage, useText } from '../ui'
import { ScheduleField, TimeZoneField } from './ScheduleField'
import { createSettingsDraft, Lockable, SettingsForm } from './SettingsForm'

/** A pattern carries on from here, and so leaves the days on which games were played alone. */
const lastPlayedAsDated = (tournament: Tournament): number | undefined =>
  tournament.rounds.findLast(
    ({ number, boards }) => hasConfirmedDate(tournament, number) && boards.some(({ result }) => result),
  )?.number

function AssumedDates(): JSX.Element {
  const t = useText(scheduleText)
  const language = useLanguage()
  const live = useTournament()
  const send = useCommand()
  const rounds = createMemo(() => roundsWithAssumedDate(live.tournament()))

  function confirm(): void {
    const dates = live
      .tournament()
      .settings.schedule.flatMap(({ date }, index) => (date ? { round: index + 1, date } : []))
    void send({ type: 'confirm-round-dates', dates })
  }

  return (
    <Show when={rounds().length > 0}>
      <div class="row">
        <p class="field-hint">{t().assumed({ count: rounds().length, rounds: numberList(language(), rounds()) })}</p>
        <Button size="small" onClick={confirm}>
          {t().confirm}
        </Button>
      </div>
    </Show>
  )
}

export function RoundsSection(): JSX.Element {
  const t = useText(settingsText)
  const language = useLanguage()
  const live = useTournament()
  const draft = createSettingsDraft()
  const roundCount = createMemo(() => Math.min(draft.settings().roundCount, MAX_ROUNDS))
  const schedule = createMemo(() => fitSchedule(draft.settings().schedule, roundCount()))

  const countWarnings = (): Warning[] => roundCountProblems({ ...live.tournament(), settings: draft.settings() })

  return (
    <SettingsForm draft={draft}>
      <div class="fields">
        <Lockable setting="roundCount">
          <NumberField
            label={t().rounds.count}
            required
            min={1}
            max={MAX_ROUNDS}
            value={draft.settings().roundCount || null}
            onChange={(count) => draft.set({ roundCount: count ?? 0 })}
          />
        </Lockable>
        <TimeZoneField value={draft.settings().timeZone} onChange={(timeZone) => draft.set({ timeZone })} />
      </div>
      <For each={roundCount() > 0 && countWarnings()}>
        {(warning) => <Notice tone="warning">{describeWarning(warning, language())}</Notice>}
      </For>
      <ScheduleField
        value={schedule()}
        fillFrom={lastPlayedAsDated(live.tournament())}
        onChange={(changed) => draft.set({ schedule: changed })}
      />
      <For each={scheduleWarnings(live.tournament().settings.schedule, schedule())}>
        {(warning) => <Notice tone="warning">{describeWarning(warning, language())}</Notice>}
      </For>
      <Show when={!draft.changed()}>
        <AssumedDates />
      </Show>
    </SettingsForm>
  )
}
