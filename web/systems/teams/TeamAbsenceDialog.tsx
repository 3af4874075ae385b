import { createSignal, type JSX, untrack } from 'solid-js'
import { playersText } from '#locales/players'
import { teamsText } from '#locales/teams'
import type { Team } from '../../../core/model'
import { useTournament } from '../../api'
import { RoundsField } from '../../players/RoundsField'
import { readRounds } from '../../players/round-list'
import { FormDialog, optionsOf, RadioGroup, useCommand, useText } from '../../ui'

const KINDS = ['zero', 'half', 'full'] as const

export function TeamAbsenceDialog(props: { team: Team; onClose: () => void }): JSX.Element {
  const t = useText(teamsText)
  const words = useText(playersText)
  const send = useCommand()
  const { settings } = untrack(useTournament().tournament)
  const [kind, setKind] = createSignal<(typeof KINDS)[number] | null>('zero')
  const [typed, setTyped] = createSignal('')
  const rounds = (): number[] => readRounds(typed(), settings.roundCount) ?? []
  return (
    <FormDialog
      title={words().absencesOf({ name: props.team.name })}
      incomplete={rounds().length === 0}
      onSubmit={(options) =>
        send({ type: 'set-team-absence', team: props.team.id, rounds: rounds(), kind: kind() }, options)
      }
      onClose={props.onClose}
    >
      <RoundsField value={typed()} onChange={setTyped} />
      <RadioGroup
        label={words().countsAs}
        options={[...optionsOf(KINDS, t().absenceKinds), { value: null, label: t().playsAfterAll }]}
        value={kind()}
        onChange={setKind}
      />
    </FormDialog>
  )
}
