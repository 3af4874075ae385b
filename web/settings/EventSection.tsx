import type { JSX } from 'solid-js'
import { settingsText } from '#locales/settings'
import type { EventDetails } from '../../core/model'
import { useSystemOptions } from '../frame/systems'
import { Checkbox, Fold, SelectField, TextField, useText } from '../ui'
import { DetailField } from './fact-fields'
import { createSettingsDraft, Lockable, SettingsForm } from './SettingsForm'

export function EventSection(): JSX.Element {
  const t = useText(settingsText)
  const draft = createSettingsDraft()
  const systems = useSystemOptions()
  const details = (): EventDetails => draft.settings().details
  const setDetails = (changes: Partial<EventDetails>): void => draft.set({ details: { ...details(), ...changes } })

  return (
    <SettingsForm draft={draft}>
      <div class="fields">
        <TextField
          class="whole-row"
          label={t().event.name}
          required
          maxLength={120}
          value={draft.settings().name}
          onChange={(name) => draft.set({ name })}
        />
        <DetailField name="city" value={details()} onChange={setDetails} />
        <Lockable setting="system">
          <SelectField
            label={t().event.system}
            options={systems()}
            value={draft.settings().system}
            onChange={(system) => draft.set({ system })}
          />
        </Lockable>
        <DetailField name="chiefArbiter" value={details()} onChange={setDetails} />
        <DetailField name="timeControl" value={details()} onChange={setDetails} />
      </div>
      <Fold summary={t().event.forRating}>
        <Checkbox
          label={t().event.fideRated}
          checked={details().fideRated}
          onChange={(fideRated) => setDetails({ fideRated })}
        />
        <div class="fields">
          <DetailField name="federation" value={details()} onChange={setDetails} />
          <DetailField name="timeControlCode" value={details()} onChange={setDetails} placeholder="5400+30" />
        </div>
        <DetailField name="deputyArbiters" value={details()} onChange={setDetails} />
      </Fold>
    </SettingsForm>
  )
}
