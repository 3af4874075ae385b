import type { CategoryId, Pairs, PlayerId, Round, Tournament } from '../../model'
import { pairsOf } from '../../tournament/boards'
import { isSecondLeg } from '../../tournament/legs'
import type { BergerInput } from '../berger/tables'
import { fieldsAsPaired } from '../dutch/engine/fields'
import { type DutchInput, dutchInput } from '../dutch/engine/input'
import type { KeizerInput } from '../keizer/engine/input'
import { isTeamEvent } from '../traits'
import { isBergerField, isKeizerField, isSwissField } from './readable'

/** One field as its system saw and answered it. */
export interface FieldOf<Input> {
  readonly category: CategoryId | null
  readonly input: Input
  readonly answer: Pairs<PlayerId>
  /** What FIDE's rules alone would have given, if that is anything else. */
  readonly plain?: Pairs<PlayerId> | null
}

export type SwissField = FieldOf<DutchInput>
export type KeizerField = FieldOf<KeizerInput>
export type BergerField = FieldOf<BergerInput>

/** What a round's explanation rests on. `afterwards` marks boards that the program did not pair. */
export type Basis =
  | { readonly kind: 'swiss'; readonly fields: readonly SwissField[]; readonly afterwards: boolean }
  | { readonly kind: 'keizer'; readonly fields: readonly KeizerField[] }
  | { readonly kind: 'round-robin'; readonly fields: readonly BergerField[] }
  | { readonly kind: 'teams' | 'second-leg' | 'none' }

/** The boards as they stand, with the histories as they are now recorded. A field holds one bye at most. */
function fieldsFromBoards(tournament: Tournament, round: Round): SwissField[] {
  const seated = pairsOf(round)
  return fieldsAsPaired(tournament, round.number).flatMap((field) => {
    const members = new Set(field.participants)
    const pairs = seated.pairs.filter((pair) => pair.every((id) => members.has(id)))
    const byes = seated.byes.filter((id) => members.has(id)).slice(-1)
    const paired = new Set([...pairs.flat(), ...byes])
    const participants = field.participants.filter((id) => paired.has(id))
    if (pairs.length === 0) return []
    const input = dutchInput(tournament, { ...field, participants })
    return [{ category: field.category, input, answer: { pairs, byes } }]
  })
}

/** What the round was paired with; null if the program did not pair it, or a file has damaged the record. */
export function storedBasis(tournament: Tournament, { system, pairedWith, number, origin }: Round): Basis | null {
  if (!pairedWith) {
    return origin === 'engine' && isSecondLeg(tournament.settings, number) ? { kind: 'second-leg' } : null
  }
  const { fields } = pairedWith
  if (isTeamEvent({ system })) return { kind: 'teams' }
  if (system === 'swiss' && fields.every(isSwissField)) return { kind: 'swiss', fields, afterwards: false }
  if (system === 'keizer' && fields.every(isKeizerField)) return { kind: 'keizer', fields }
  return system === 'round-robin' && fields.every(isBergerField) ? { kind: 'round-robin', fields } : null
}

export function basisOf(tournament: Tournament, round: Round): Basis {
  const stored = storedBasis(tournament, round)
  if (stored) return stored
  if (round.system !== 'swiss') return { kind: 'none' }
  if (isSecondLeg(tournament.settings, round.number)) return { kind: 'second-leg' }
  const fields = fieldsFromBoards(tournament, round)
  return fields.length > 0 ? { kind: 'swiss', fields, afterwards: true } : { kind: 'none' }
}

/** Those whose seat is not the one that the system gave them, whether they are seated now or were then. */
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

/** Whether the boards are no longer, or never were, those of the system. An imported round was nobody's edit. */
export function isEditedByHand(round: Round, { fields }: { readonly fields: readonly FieldOf<unknown>[] }): boolean {
  if (round.handEdit || round.alteration || round.origin === 'hand') return true
  const answers = fields.map(({ answer }) => answer)
  return round.pairedWith !== null && movedByHand(answers, seatedIn(round)).size > 0
}

/** Whether the organiser's rules, wishes or bye preferences went into a Swiss pairing. */
export const hasOwnRules = ({ apart, byeWishes }: DutchInput): boolean =>
  apart.length + Object.keys(byeWishes).length > 0
