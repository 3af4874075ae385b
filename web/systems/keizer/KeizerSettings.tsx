import { For, type JSX } from 'solid-js'
import { keizerText } from '#locales/keizer'
import type { KeizerSettings as Values } from '../../../core/model'
import { MAX_ROUNDS } from '../../../core/model/limits'
import { ladderPlayers, topValueFor } from '../../../core/systems/keizer/ladder/ladder'
import { useTournament } from '../../api'
import { createSettingsDraft, SettingsForm } from '../../settings/SettingsForm'
import { Checkbox, NumberField, useText } from '../../ui'
import { ShareField } from './ShareField'

const SHARES = ['bye', 'excused', 'clubDuty', 'forfeitWin'] as const
const LIMITS = ['maxPaidAbsences', 'rematchGap'] as const

export default function KeizerSettings(): JSX.Element {
  const t = useText(keizerText)
  const live = useTournament()
  const draft = createSettingsDraft()
  const values = (): Values => draft.settings().keizer
  const set = (changes: Partial<Values>): void => draft.set({ keizer: { ...values(), ...changes } })
  // The coming round counts, so that those who have just joined do too.
  const ladderSize = (): number => ladderPlayers(live.tournament(), live.tournament().rounds.length + 1).length
  return (
    <SettingsForm draft={draft}>
      <p class="muted">{t().settings.intro}</p>
      <div class="fields">
        <NumberField
          label={t().settings.topValue}
          hint={t().settings.topValueHint({ value: topValueFor(values(), ladderSize()) })}
          min={2}
          max={9_999}
          value={values().topValue}
          onChange={(topValue) => set({ topValue })}
        />
        <For each={LIMITS}>
          {(name) => (
            <NumberField
              label={t().settings[name]}
              hint={t().settings[`${name}Hint`]}
              min={0}
              max={MAX_ROUNDS}
              value={values()[name]}
              onChange={(limit) => set({ [name]: limit })}
            />
          )}
        </For>
      </div>
      <fieldset>
        <legend class="field-label">{t().settings.shares}</legend>
        <div class="fields short">
          <For each={SHARES}>
            {(name) => (
              <ShareField
                label={t().settings.share[name]}
                value={values()[name]}
                onChange={(share) => set({ [name]: share })}
              />
            )}
          </For>
        </div>
      </fieldset>
      <Checkbox
        label={t().settings.addOwnValue}
        checked={values().addOwnValue}
        onChange={(addOwnValue) => set({ addOwnValue })}
      />
    </SettingsForm>
  )
}
