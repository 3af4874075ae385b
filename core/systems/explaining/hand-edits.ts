import type { Pairs, PlayerId, Round } from '../../model'
import { pairsOf } from '../../tournament/boards'
import type { StoredField } from './stored-field'

/** Those who have another opponent, colour or bye than the system gave them, also if they were added or taken out. */
export function movedByHand(answers: readonly Pairs<PlayerId>[], seated: Pairs<PlayerId>): Set<PlayerId> {
  const seats = ({ pairs, byes }: Pairs<PlayerId>): [PlayerId, string][] => [
    ...pairs.flatMap((pair) => pair.map((id): [PlayerId, string] => [id, pair.join()])),
    ...byes.map((id): [PlayerId, string] => [id, 'bye']),
  ]
  const [given, now] = [new Map(answers.flatMap(seats)), new Map(seats(seated))]
  return new Set([...given.keys(), ...now.keys()].filter((id) => given.get(id) !== now.get(id)))
}

/** The boards, and whoever the system left over: with the pairing-allocated bye, or resting in a round robin. */
export function seatedIn(round: Round): Pairs<PlayerId> {
  const { pairs, byes } = pairsOf(round)
  return { pairs, byes: [...byes, ...round.byes.filter(({ kind }) => kind === 'rest').map(({ player }) => player)] }
}

export const reseatedIn = (round: Round, fields: readonly StoredField<unknown>[]): PlayerId[] => [
  ...movedByHand(
    fields.map(({ answer }) => answer),
    seatedIn(round),
  ),
]

/** Whether the organiser made or changed the boards. A round that was only imported does not count. */
export function isEditedByHand(round: Round, fields: readonly StoredField<unknown>[]): boolean {
  if (round.handEdit || round.alteration || round.origin === 'hand') return true
  return round.pairedWith !== null && reseatedIn(round, fields).length > 0
}
