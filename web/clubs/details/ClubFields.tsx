import { type JSX, Show } from 'solid-js'
import { clubsText } from '#locales/clubs'
import { hasRole } from '../../../core/tournament/decision'
import type { Club, ClubDetails } from '../../../schema/contracts/clubs'
import { SelectField, TextField, useText } from '../../ui'

interface ClubFieldsProps {
  details: ClubDetails
  onChange: (changes: Partial<ClubDetails>) => void
}

export function ClubFields(props: ClubFieldsProps): JSX.Element {
  const t = useText(clubsText)
  return (
    <>
      <TextField
        label={t().name}
        required
        pattern=".*\S.*"
        maxLength={100}
        value={props.details.name}
        onChange={(name) => props.onChange({ name })}
      />
      <TextField
        label={t().about}
        hint={t().aboutHint}
        maxLength={500}
        value={props.details.about}
        onChange={(about) => props.onChange({ about })}
      />
    </>
  )
}

/** The clubs in which this user may create tournaments. */
export const editableClubs = (clubs: readonly Club[]): Club[] => clubs.filter(({ role }) => hasRole(role, 'editor'))

interface ClubChoiceProps {
  clubs: readonly Club[]
  value: string | null
  onChange: (club: string | null) => void
}

/** Left out for someone who has no club to choose. */
export function ClubChoice(props: ClubChoiceProps): JSX.Element {
  const t = useText(clubsText)
  const offered = (): Club[] => editableClubs(props.clubs)
  return (
    <Show when={offered().length > 0}>
      <SelectField
        label={t().club}
        options={[{ value: null, label: t().noClub }, ...offered().map(({ id, name }) => ({ value: id, label: name }))]}
        value={props.value}
        onChange={props.onChange}
      />
    </Show>
  )
}
