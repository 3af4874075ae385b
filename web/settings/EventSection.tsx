import type { JSX } from 'solid-js'
import { settingsText } from '#locales/settings'
import type { EventDetails } from '../../core/model'
import { useSystemOptions } from '../frame/systems'
import { Checkbox, Fold, SelectField, TextField, useText } from '../ui'
import { LinesField } from './LinesField'
import { createSettingsDraft, Lockable, SettingsForm } from './SettingsForm'

type TextDetail = Exclude<keyof EventDetails, 'deputyArbiters' | 'fideRated'>

export function EventSection(): JSX.Element {
  const t = useText(settingsText)
  const draft = createSettingsDraft()
  const systems = useSystemOptions()
  const details = (): EventDetails => draft.settings().details
  const setDetails = (changes: Partial<EventDetails>): void => draft.set({ details: { ...details(), ...changes } })

  const Detail = (props: { name: TextDetail; maxLength: number; placeholder?: string }): JSX.Element => (
    <TextField
      label={t().event[props.name]}
      maxLength={props.maxLength}
      placeholder={props.placeholder}
      value={details()[props.name]}
      onChange={(value) => setDetails({ [props.name]: value })}
    />
  )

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
        <Detail name="city" maxLength={80} />
        <Lockable setting="system">
          <SelectField
            label={t().event.system}
            options={systems()}
            value={draft.settings().system}
            onChange={(system) => draft.set({ system })}
          />
        </Lockable>
        <Detail name="chiefArbiter" maxLength={100} />
        <Detail name="timeControl" maxLength={120} />
      </div>
      <Fold summary={t().event.forRating}>
        <Checkbox
          label={t().event.fideRated}
          checked={details().fideRated}
          onChange={(fideRated) => setDetails({ fideRated })}
        />
        <div class="fields">
          <Detail name="federation" maxLength={3} />
          <Detail name="timeControlCode" maxLength={80} placeholder="5400+30" />
        </div>
        <LinesField
          label={t().event.deputyArbiters}
          hint={t().onePerLine}
          value={details().deputyArbiters}
          onChange={(deputyArbiters) => setDetails({ deputyArbiters })}
        />
      </Fold>
    </SettingsForm>
  )
}
