import { dequal } from 'dequal'
import { For, type JSX, Show } from 'solid-js'
import { settingsText } from '#locales/settings'
import type { PaidAbsences, Scoring } from '../../core/model'
import { STANDARD_SCORING } from '../../core/model/defaults'
import { MAX_ROUNDS } from '../../core/model/limits'
import { formatPoints, ONE_POINT, type Points } from '../../core/model/points'
import { hasFixedSchedule, hasOption, isTeamEvent } from '../../core/systems/traits'
import { useTournament } from '../api'
import { Button, Checkbox, Notice, NumberField, PointsField, useText } from '../ui'
import { createSettingsDraft, Lockable, SettingsForm } from './SettingsForm'

const withWinOf = (win: number): Scoring => ({
  ...STANDARD_SCORING,
  win: win * ONE_POINT,
  draw: ONE_POINT,
  pairingAllocatedBye: win * ONE_POINT,
})

const PRESETS = [
  { label: '1 – ½ – 0', scoring: STANDARD_SCORING },
  { label: '3 – 1 – 0', scoring: withWinOf(3) },
  { label: '2 – 1 – 0', scoring: withWinOf(2) },
]

const VALUES = Object.keys(STANDARD_SCORING) as (keyof Scoring)[]
const LIMITS: (keyof PaidAbsences)[] = ['perPlayer', 'lastRound']

export function ScoringSection(): JSX.Element {
  const t = useText(settingsText)
  const draft = createSettingsDraft()
  const scoring = (): Scoring => draft.settings().scoring
  const live = useTournament()

  /** A bye that was worth a win or a draw stays worth one when that value changes. */
  function setValue(name: keyof Scoring, points: Points): void {
    const isTied = (one: Scoring): boolean => one.pairingAllocatedBye === one[name]
    const follows = (name === 'win' || name === 'draw') && [live.tournament().settings.scoring, scoring()].every(isTied)
    draft.set({ scoring: { ...scoring(), ...(follows && { pairingAllocatedBye: points }), [name]: points } })
  }

  const hasOtherBye = (): boolean =>
    !hasFixedSchedule(draft.settings()) &&
    !isTeamEvent(draft.settings()) &&
    scoring().pairingAllocatedBye !== scoring().win
  const firstPaid = (): PaidAbsences => ({ perPlayer: 1, lastRound: Math.max(1, draft.settings().roundCount - 1) })
  return (
    <SettingsForm draft={draft}>
      <Lockable setting="scoring">
        <div class="row">
          <For each={PRESETS}>
            {(preset) => (
              <Button
                size="small"
                aria-pressed={dequal(preset.scoring, scoring())}
                onClick={() => draft.set({ scoring: preset.scoring })}
              >
                {preset.label}
              </Button>
            )}
          </For>
        </div>
        <div class="fields short">
          <For each={VALUES}>
            {(name) => (
              <PointsField
                label={t().scoring[name]}
                value={scoring()[name]}
                onChange={(points) => setValue(name, points)}
              />
            )}
          </For>
        </div>
        <Show when={hasOtherBye()}>
          <Notice>
            {t().scoring.otherBye({
              byePoints: formatPoints(scoring().pairingAllocatedBye),
              winPoints: formatPoints(scoring().win),
            })}
          </Notice>
        </Show>
        <p class="field-hint">{t().scoring.help}</p>
        <Show when={hasOption(draft.settings(), 'paidAbsences')}>
          <Checkbox
            label={t().scoring.paid}
            checked={draft.settings().paidAbsences !== null}
            onChange={(paid) => draft.set({ paidAbsences: paid ? firstPaid() : null })}
          />
          <Show when={draft.settings().paidAbsences}>
            {(paid) => (
              <div class="fields short">
                <For each={LIMITS}>
                  {(name) => (
                    <NumberField
                      label={t().scoring[name]}
                      required
                      min={1}
                      max={MAX_ROUNDS}
                      value={paid()[name] || null}
                      onChange={(value) => draft.set({ paidAbsences: { ...paid(), [name]: value ?? 0 } })}
                    />
                  )}
                </For>
              </div>
            )}
          </Show>
        </Show>
      </Lockable>
    </SettingsForm>
  )
}
