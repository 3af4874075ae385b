import { type JSX, Show } from 'solid-js'
import { settingsText } from '#locales/settings'
import { ORDERING_CRITERIA, RATING_CHOICES } from '../../core/model'
import { initialColourOf } from '../../core/tournament/lots'
import { useTournament } from '../api'
import { TieBreakPicker } from '../standings/TieBreakPicker'
import { Checkbox, optionsOf, RadioGroup, SelectField, useText } from '../ui'
import { createSettingsDraft, Lockable, SettingsForm } from './SettingsForm'

export function TieBreakSection(): JSX.Element {
  const draft = createSettingsDraft()
  return (
    <SettingsForm draft={draft}>
      <Lockable setting="tieBreaks">
        <TieBreakPicker
          system={draft.settings().system}
          value={draft.settings().tieBreaks}
          onChange={(tieBreaks) => draft.set({ tieBreaks })}
        />
      </Lockable>
    </SettingsForm>
  )
}

export function RatingSection(): JSX.Element {
  const t = useText(settingsText)
  const draft = createSettingsDraft()
  return (
    <SettingsForm draft={draft}>
      <SelectField
        label={t().rating.label}
        hint={t().rating.help}
        options={optionsOf(RATING_CHOICES, t().rating.choices)}
        value={draft.settings().rating}
        onChange={(rating) => draft.set({ rating })}
      />
      <SelectField
        label={t().rating.order}
        options={optionsOf(ORDERING_CRITERIA, t().rating.criteria)}
        value={draft.settings().orderingCriterion}
        onChange={(orderingCriterion) => draft.set({ orderingCriterion })}
      />
    </SettingsForm>
  )
}

export function InitialColourSection(): JSX.Element {
  const t = useText(settingsText)
  const live = useTournament()
  const draft = createSettingsDraft()
  return (
    <SettingsForm draft={draft}>
      <RadioGroup
        label={t().colour.label}
        options={[{ value: null, label: t().colour.lot }, ...optionsOf(['white', 'black'] as const, t().colour)]}
        value={draft.settings().initialColour}
        onChange={(initialColour) => draft.set({ initialColour })}
      />
      <Show when={live.tournament().rounds.length > 0 && !live.tournament().settings.initialColour}>
        <p class="field-hint">{t().colour.drawn({ colour: initialColourOf(live.tournament()) })}</p>
      </Show>
    </SettingsForm>
  )
}

export function LateEntrySection(): JSX.Element {
  const t = useText(settingsText)
  const draft = createSettingsDraft()
  return (
    <SettingsForm draft={draft}>
      <RadioGroup
        label={t().late.numbers}
        options={optionsOf(['by-rating', 'behind-the-field'] as const, t().late)}
        value={draft.settings().lateEntryNumbers}
        onChange={(lateEntryNumbers) => draft.set({ lateEntryNumbers })}
      />
      <Checkbox
        label={t().late.halfPoints}
        hint={t().late.halfPointsHelp}
        checked={draft.settings().lateEntryHalfPoints}
        onChange={(lateEntryHalfPoints) => draft.set({ lateEntryHalfPoints })}
      />
    </SettingsForm>
  )
}
