import { type JSX, Show } from 'solid-js'
import { roundRobinText } from '#locales/round-robin'
import type { RoundRobinSettings as Choices } from '../../../core/model'
import { MAX_ROUNDS } from '../../../core/model/limits'
import { systemOf } from '../../../core/systems'
import { swapApplies } from '../../../core/systems/berger/schedule'
import { formatOf } from '../../../core/systems/berger/tables'
import { withSettings } from '../../../core/tournament/update'
import { useTournament } from '../../api'
import { createSettingsDraft, Lockable, SettingsForm } from '../../settings/SettingsForm'
import { Checkbox, NumberField, useText } from '../../ui'

export default function RoundRobinSettings(): JSX.Element {
  const t = useText(roundRobinText)
  const live = useTournament()
  const draft = createSettingsDraft()
  const choices = (): Choices => draft.settings().roundRobin
  const needed = (): number =>
    systemOf(draft.settings()).roundsNeeded?.(withSettings(live.tournament(), draft.settings())) ?? 0

  /** The round count follows, so that the dates can be set straight away. */
  function setCycles(cycles: number | null): void {
    draft.set({ roundRobin: { ...choices(), cycles: cycles ?? 0 } })
    const fits = Number.isInteger(needed()) && needed() > 1 && needed() <= MAX_ROUNDS
    draft.set({ roundCount: fits ? needed() : live.tournament().settings.roundCount })
  }

  return (
    <SettingsForm draft={draft}>
      <Lockable setting="roundRobin">
        <div class="fields">
          <NumberField
            label={t().settings.cycles}
            hint={t().settings.cyclesHint}
            required
            min={1}
            max={MAX_ROUNDS}
            value={choices().cycles || null}
            onChange={setCycles}
          />
        </div>
        <Show when={swapApplies(formatOf(draft.settings()))}>
          <Checkbox
            label={t().settings.swap}
            hint={t().settings.swapHint}
            checked={choices().swapLastTwoRounds}
            onChange={(swapLastTwoRounds) => draft.set({ roundRobin: { ...choices(), swapLastTwoRounds } })}
          />
        </Show>
        <Show when={needed() > 1}>
          <p class="muted">{t().settings.needs({ count: needed() })}</p>
        </Show>
      </Lockable>
    </SettingsForm>
  )
}
