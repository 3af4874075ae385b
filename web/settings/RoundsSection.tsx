import { addDays, formatISO, parseISO } from 'date-fns'
import { createMemo, For, Index, type JSX, Show } from 'solid-js'
import { settingsText } from '#locales/settings'
import { roundCountProblems } from '../../core/commands/pairing/notices'
import { scheduleWarnings } from '../../core/commands/settings/schedule'
import type { Warning } from '../../core/facts/warnings'
import type { RoundDate } from '../../core/model'
import { MAX_ROUNDS } from '../../core/model/limits'
import { describeWarning } from '../../core/text/warnings'
import { fitSchedule } from '../../core/tournament/round-dates'
import { useTournament } from '../api'
import { Menu, Notice, NumberField, SelectField, TextField, useLanguage, useText } from '../ui'
import { createSettingsDraft, Lockable, SettingsForm } from './SettingsForm'

const DAYS_APART = { sameDay: 0, daily: 1, weekly: 7, fortnightly: 14 }

export function RoundsSection(): JSX.Element {
  const t = useText(settingsText)
  const language = useLanguage()
  const live = useTournament()
  const draft = createSettingsDraft()
  const roundCount = createMemo(() => Math.min(draft.settings().roundCount, MAX_ROUNDS))
  const schedule = createMemo(() => fitSchedule(draft.settings().schedule, roundCount()))
  const zones = createMemo(() => {
    const names = new Set(['UTC', ...Intl.supportedValuesOf('timeZone'), live.tournament().settings.timeZone])
    return [...names].map((zone) => ({ value: zone, label: zone.replaceAll('_', ' ') }))
  })

  const countWarnings = (): Warning[] => roundCountProblems({ ...live.tournament(), settings: draft.settings() })

  const setRound = (index: number, changes: Partial<RoundDate>): void =>
    draft.set({ schedule: schedule().map((round, at) => (at === index ? { ...round, ...changes } : round)) })

  function fill(daysApart: number): void {
    const { date, time } = schedule()[0] ?? {}
    if (!date) return
    const dayOf = (index: number): string =>
      formatISO(addDays(parseISO(date), index * daysApart), { representation: 'date' })
    const timeOf = (round: RoundDate): string | null => (daysApart > 0 && time ? time : round.time)
    draft.set({ schedule: schedule().map((round, index) => ({ date: dayOf(index), time: timeOf(round) })) })
  }

  const patterns = Object.keys(DAYS_APART) as (keyof typeof DAYS_APART)[]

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
        <SelectField
          label={t().rounds.timeZone}
          options={zones()}
          value={draft.settings().timeZone}
          onChange={(timeZone) => draft.set({ timeZone })}
        />
      </div>
      <For each={roundCount() > 0 && countWarnings()}>
        {(warning) => <Notice tone="warning">{describeWarning(warning, language())}</Notice>}
      </For>
      <div class="settings-schedule">
        <Index each={schedule()}>
          {(round, index) => (
            <>
              <span class="field-label numeric wide-only">{t().rounds.round({ round: index + 1 })}</span>
              <span class="field-label numeric narrow-only">{index + 1}</span>
              <TextField
                type="date"
                hideLabel
                label={t().rounds.dateOf({ round: index + 1 })}
                max="9999-12-31"
                value={round().date ?? ''}
                onChange={(date) => setRound(index, { date: date || null })}
              />
              <TextField
                type="time"
                hideLabel
                label={t().rounds.timeOf({ round: index + 1 })}
                value={round().time ?? ''}
                onChange={(time) => setRound(index, { time: time || null })}
              />
            </>
          )}
        </Index>
      </div>
      <For each={scheduleWarnings(live.tournament().settings.schedule, schedule())}>
        {(warning) => <Notice tone="warning">{describeWarning(warning, language())}</Notice>}
      </For>
      <Show when={schedule().length > 1 && schedule()[0]?.date}>
        <div>
          <Menu
            size="small"
            label={t().rounds.fill}
            groups={[
              { items: patterns.map((name) => ({ label: t().rounds[name], onSelect: () => fill(DAYS_APART[name]) })) },
            ]}
          />
        </div>
      </Show>
    </SettingsForm>
  )
}
