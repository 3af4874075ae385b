import { createMemo, type JSX, Show } from 'solid-js'
import { disclosureText } from '#locales/disclosure'
import { NAME_FORMS, type Tournament } from '../../core/model'
import { nameParts } from '../../core/public/name-parts'
import { readsSurnameFirst, shortName } from '../../core/public/names'
import { isTeamEvent } from '../../core/systems/traits'
import { nameList } from '../../core/text/lists'
import { Checkbox, Notice, RadioGroup, useText } from '../ui'
import type { Disclosure, PublicChoice } from './choice'

const EXAMPLES = 3

interface Reading {
  readonly name: string
  readonly surnameFirst: boolean
}

function readingsOf({ players }: Tournament, chosen: boolean | null): Reading[] {
  const surnameFirst = readsSurnameFirst(players, chosen)
  return players.flatMap(({ name, hidden }) => (hidden ? [] : { name, surnameFirst }))
}

const short = ({ name, surnameFirst }: Reading): string => shortName(name, surnameFirst)

interface DisclosureFieldsProps {
  tournaments: readonly Tournament[]
  value: Disclosure
  onChange: (changes: PublicChoice) => void
}

/** The examples are the event's own players, so that a list that is read the wrong way round shows at once. */
export function DisclosureFields(props: DisclosureFieldsProps): JSX.Element {
  const t = useText(disclosureText)
  const readings = createMemo(() => props.tournaments.flatMap((each) => readingsOf(each, props.value.surnameFirst)))
  const doubtful = createMemo(() => readings().filter(({ name }) => nameParts(name, false).surnameAt === 'unknown'))
  const example = (): Reading => readings()[0] ?? { name: t().example, surnameFirst: false }
  const hints = (): Record<Disclosure['names'], string> => ({
    full: example().name,
    initial: t().shortHint({ name: short(example()) }),
  })
  const teams = (): string[] => props.tournaments.flatMap((tournament) => tournament.teams.map(({ name }) => name))
  const howRead = (): string =>
    doubtful()
      .slice(0, EXAMPLES)
      .map((each) => `${each.name} → ${short(each)}`)
      .join(' · ')
  return (
    <>
      <RadioGroup
        label={t().names}
        value={props.value.names}
        options={NAME_FORMS.map((value) => ({ value, label: t().nameForms[value], hint: hints()[value] }))}
        onChange={(chosen) => props.onChange({ names: chosen })}
      />
      <Show when={props.value.names === 'initial' && doubtful().length > 0}>
        <Checkbox
          label={t().surnameFirst}
          hint={howRead()}
          checked={doubtful().every(({ surnameFirst }) => surnameFirst)}
          onChange={(surnameFirst) => props.onChange({ surnameFirst })}
        />
      </Show>
      <Checkbox
        label={t().hideClubs}
        checked={props.value.hideClubs}
        onChange={(hideClubs) => props.onChange({ hideClubs })}
      />
      <Show when={props.value.hideClubs && props.tournaments.some(({ settings }) => isTeamEvent(settings))}>
        <Notice tone="warning">
          {t().teamsStillShow({ hasNames: teams().length > 0, names: nameList(teams(), teams().length, EXAMPLES) })}
        </Notice>
      </Show>
    </>
  )
}
