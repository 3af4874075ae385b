import { For, type JSX, Show } from 'solid-js'
import { teamSettingsText } from '#locales/team-settings'
import { isLockedSetting } from '../../../core/commands/settings/locks'
import type { TeamSettings as Values } from '../../../core/model'
import { isSwiss } from '../../../core/systems/traits'
import { alternatingColours, drawnMatch } from '../../../core/tournament/teams'
import { useTournament } from '../../api'
import { createSettingsDraft, Lockable, LockNote, SettingsForm } from '../../settings/SettingsForm'
import { Checkbox, NumberField, optionsOf, PointsField, SelectField, TextField, useText } from '../../ui'

export default function TeamSettings(): JSX.Element {
  const t = useText(teamSettingsText)
  const live = useTournament()
  const draft = createSettingsDraft()
  const values = (): Values => draft.settings().team
  const set = (changes: Partial<Values>): void => draft.set({ team: { ...values(), ...changes } })
  const isLocked = (): boolean => isLockedSetting(live.tournament(), 'team')
  return (
    <SettingsForm draft={draft}>
      <Lockable setting="team">
        <div class="fields">
          <NumberField
            label={t().boards}
            required
            min={1}
            max={30}
            value={values().boards || null}
            onChange={(boards) =>
              set({ boards: boards ?? 0, boardColours: alternatingColours(Math.min(Math.max(boards ?? 0, 0), 30)) })
            }
          />
          <TextField
            label={t().boardColours}
            hint={t().boardColoursHint}
            pattern={`W[WB]{${Math.max(0, values().boards - 1)}}`}
            value={values().boardColours}
            onChange={(typed) => set({ boardColours: typed.toUpperCase() })}
          />
        </div>
      </Lockable>
      <fieldset class="stack" disabled={isLocked()}>
        <div class="fields short">
          <For each={['win', 'draw', 'loss'] as const}>
            {(result) => (
              <PointsField
                label={t().matchPoints[result]}
                value={values().matchPoints[result]}
                onChange={(points) => set({ matchPoints: { ...values().matchPoints, [result]: points } })}
              />
            )}
          </For>
        </div>
        <div class="fields">
          <SelectField
            label={t().primaryScore}
            value={values().primaryScore}
            options={optionsOf(['match-points', 'game-points'] as const, t().scores)}
            onChange={(primaryScore) => set({ primaryScore })}
          />
          <Show when={isSwiss(draft.settings())}>
            <SelectField
              label={t().colourPreferences}
              value={values().colourPreferences}
              options={optionsOf(['type-a', 'type-b', 'none'] as const, t().preferenceTypes)}
              onChange={(colourPreferences) => set({ colourPreferences })}
            />
          </Show>
        </div>
        <Show when={isSwiss(draft.settings())}>
          <Checkbox
            label={t().secondaryScore}
            checked={values().secondaryScoreForColours}
            onChange={(secondaryScoreForColours) => set({ secondaryScoreForColours })}
          />
          <Checkbox
            label={t().byeIsDraw}
            checked={values().bye === null}
            onChange={(isDraw) => set({ bye: isDraw ? null : drawnMatch(draft.settings()) })}
          />
          <Show when={values().bye}>
            {(bye) => (
              <div class="fields short">
                <For each={['matchPoints', 'gamePoints'] as const}>
                  {(score) => (
                    <PointsField
                      label={t().byePoints[score]}
                      value={bye()[score]}
                      onChange={(points) => set({ bye: { ...bye(), [score]: points } })}
                    />
                  )}
                </For>
              </div>
            )}
          </Show>
        </Show>
      </fieldset>
      <Show when={isLocked()}>
        <LockNote />
      </Show>
    </SettingsForm>
  )
}
