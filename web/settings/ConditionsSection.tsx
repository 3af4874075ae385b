import type { JSX } from 'solid-js'
import { settingsText } from '#locales/settings'
import { useText } from '../ui'
import { ConditionsField } from './ConditionsField'
import { createSettingsDraft, SettingsForm } from './SettingsForm'

export function ConditionsSection(): JSX.Element {
  const t = useText(settingsText)
  const draft = createSettingsDraft()
  return (
    <SettingsForm draft={draft}>
      <p class="field-hint">{t().conditions.help}</p>
      <ConditionsField
        value={draft.settings().conditions}
        schedule={draft.settings().schedule}
        onChange={(conditions) => draft.set({ conditions })}
      />
    </SettingsForm>
  )
}
