import { type JSX, Show } from 'solid-js'
import { settingsText } from '#locales/settings'
import { roundsKeepingNumbers } from '../../core/commands/settings/first-board'
import { MAX_FIRST_BOARD } from '../../core/model/limits'
import { isTeamEvent } from '../../core/systems/traits'
import { useTournament } from '../api'
import { NumberField, useText } from '../ui'
import { createSettingsDraft, SettingsForm } from './SettingsForm'

export function FirstBoardSection(): JSX.Element {
  const t = useText(settingsText)
  const live = useTournament()
  const draft = createSettingsDraft()
  const kept = (): number => roundsKeepingNumbers(live.tournament())
  return (
    <SettingsForm draft={draft}>
      <NumberField
        label={t().firstBoard.label}
        hint={isTeamEvent(draft.settings()) ? t().firstBoard.helpTeams : t().firstBoard.help}
        required
        min={1}
        max={MAX_FIRST_BOARD}
        value={draft.settings().firstBoard || null}
        onChange={(firstBoard) => draft.set({ firstBoard: firstBoard ?? 0 })}
      />
      <Show when={live.tournament().rounds.length > 0}>
        <p class="field-hint">{kept() > 0 ? t().firstBoard.keep({ count: kept() }) : t().firstBoard.follow}</p>
      </Show>
    </SettingsForm>
  )
}
