import './settings.css'
import { For, type JSX } from 'solid-js'
import { conditionsText } from '#locales/conditions'
import { presetsText } from '#locales/presets'
import { settingsText } from '#locales/settings'
import type { Conditions, Settings } from '../../core/model'
import { conditionsLine } from '../../core/text/conditions'
import { PRESET_GROUPS, presetsIn } from '../../core/text/presets'
import { Checkbox, Menu, type MenuGroup, NumberField, useLanguage, useText } from '../ui'

const BOUNDS = [
  { name: 'minRating', min: 1, max: 9999 },
  { name: 'maxRating', min: 1, max: 9999 },
  { name: 'minAge', min: 0, max: 120 },
  { name: 'maxAge', min: 0, max: 120 },
] as const

export function BoundFields(props: {
  value: Conditions
  onChange: (change: Partial<Conditions>) => void
}): JSX.Element {
  const t = useText(settingsText)
  return (
    <>
      <div class="fields settings-pairs">
        <For each={BOUNDS}>
          {(bound) => (
            <NumberField
              label={t().categories[bound.name]}
              min={bound.min}
              max={bound.max}
              value={props.value[bound.name]}
              onChange={(value) => props.onChange({ [bound.name]: value })}
            />
          )}
        </For>
      </div>
      <Checkbox
        label={t().categories.womenOnly}
        checked={props.value.womenOnly}
        onChange={(womenOnly) => props.onChange({ womenOnly, menOnly: false })}
      />
      <Checkbox
        label={t().categories.menOnly}
        checked={props.value.menOnly}
        onChange={(menOnly) => props.onChange({ menOnly, womenOnly: false })}
      />
      <Checkbox
        label={t().categories.unratedOnly}
        checked={props.value.unratedOnly}
        onChange={(unratedOnly) => props.onChange({ unratedOnly })}
      />
    </>
  )
}

function PresetMenu(props: { onChoose: (conditions: Conditions) => void }): JSX.Element {
  const t = useText(presetsText)
  const language = useLanguage()
  const groups = (): MenuGroup[] =>
    PRESET_GROUPS.map((group) => ({
      label: t().groups[group],
      items: presetsIn(language()).map(
        (preset) => preset.group === group && { label: preset.name, onSelect: () => props.onChoose(preset.conditions) },
      ),
    }))
  return (
    <div>
      <Menu size="small" label={t().choose} groups={groups()} />
    </div>
  )
}

interface ConditionsProps {
  value: Conditions
  onChange: (value: Conditions) => void
  /** Turns ages into years of birth, in the line that says what the bounds come to. */
  schedule?: Settings['schedule']
}

export function ConditionsField(props: ConditionsProps): JSX.Element {
  const t = useText(settingsText)
  const words = useText(conditionsText)
  const language = useLanguage()
  const line = (): string => conditionsLine({ conditions: props.value, schedule: props.schedule ?? [] }, language())
  return (
    <div class="stack">
      <PresetMenu onChoose={props.onChange} />
      <BoundFields value={props.value} onChange={(change) => props.onChange({ ...props.value, ...change })} />
      <p class="field-hint">{t().conditions.boundsHelp}</p>
      <p aria-live="polite">
        <strong>{line() || words().open}</strong>
      </p>
    </div>
  )
}
