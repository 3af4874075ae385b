import { createMemo, For, type JSX, Show } from 'solid-js'
import { settingsText } from '#locales/settings'
import { roundCountProblems } from '../../core/commands/pairing/notices'
import { scheduleWarnings } from '../../core/commands/settings/schedule'
import type { Warning } from '../../core/facts/warnings'
import { MAX_ROUNDS } from '../../core/model/limits'
import { describeWarning } from '../../core/text/warnings'
import { fitSchedule } from '../../core/tournament/round-dates'
import { useTournament } from '../api'
import { Notice, NumberField, useLanguage, useText } from '../ui'
import { AssumedDates, lastPlayedAsDated } from './AssumedDates'
import { ScheduleField, TimeZoneField } from './ScheduleField'
import { createSettingsDraft, Lockable, SettingsForm } from './SettingsForm'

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
        fillFrom={lastPlayedAsDated([live])}
        onChange={(changed) => draft.set({ schedule: changed })}
      />
      <For each={scheduleWarnings(live.tournament().settings.schedule, schedule())}>
        {(warning) => <Notice tone="warning">{describeWarning(warning, language())}</Notice>}
      </For>
      <Show when={!draft.changed()}>
        <AssumedDates of={[live]} />
      </Show>
    </SettingsForm>
  )
}
