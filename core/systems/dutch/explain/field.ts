import { z } from 'zod'
import { BYE_WISHES, type PairedField, RESTRICTION_STRENGTHS, type Round, type Tournament } from '../../../model'
import { colour, playerId } from '../../../model/fields'
import { everyoneIn, pairsOf } from '../../../tournament/boards'
import { roundBasisOf } from '../../explaining/basis'
import type { Explainer } from '../../explaining/explainer'
import { type StoredField, storedFieldCheck } from '../../explaining/stored-field'
import { fieldsAsPaired } from '../engine/fields'
import { type DutchInput, dutchInput } from '../engine/input'

export type DutchField = StoredField<DutchInput>

const inputSchema: z.ZodType<DutchInput> = z
  .object({
    round: z.int(),
    topscorersAbove: z.number().nullable(),
    initialColour: colour,
    ids: z.array(playerId),
    pairingNumbers: z.array(z.int()),
    places: z.array(z.int()),
    scores: z.array(z.number()),
    histories: z.array(z.string()),
    floats: z.array(z.string()),
    opponents: z.array(z.array(z.int())),
    virtualPoints: z.record(z.string(), z.number()),
    apart: z.array(z.object({ players: z.array(playerId), strength: z.enum(RESTRICTION_STRENGTHS) })),
    byeWishes: z.record(z.string(), z.enum(BYE_WISHES)),
  })
  .refine(
    ({ ids: { length }, pairingNumbers, places, scores, histories, floats, opponents }) =>
      [pairingNumbers, places, scores, histories, floats, opponents].every((each) => each.length === length) &&
      opponents.every((met) => met.every((index) => index < length)),
  )

const hasDutchInput = storedFieldCheck(inputSchema, ({ ids }) => ids)

/** The boards as they stand, with the histories as they are recorded today. A field holds one bye at most. */
function fieldsFromBoards(tournament: Tournament, round: Round): DutchField[] {
  const seated = pairsOf(round)
  return fieldsAsPaired(tournament, round.number).flatMap((field) => {
    const members = new Set(field.participants)
    const pairs = seated.pairs.filter((pair) => pair.every((id) => members.has(id)))
    const byes = seated.byes.filter((id) => members.has(id)).slice(-1)
    const paired = new Set(everyoneIn({ pairs, byes }))
    const participants = field.participants.filter((id) => paired.has(id))
    if (pairs.length === 0) return []
    const input = dutchInput(tournament, { ...field, participants })
    return [{ category: field.category, input, answer: { pairs, byes } }]
  })
}

export const dutchFieldReader: Explainer<DutchField> = {
  isReadable: (field: PairedField): field is DutchField => hasDutchInput(field) && field.answer.byes.length < 2,
  fieldsFromBoards,
}

/** The fields that questions can be asked about. Null for a round of another system, or one that has none. */
export function dutchFieldsOf(tournament: Tournament, round: Round): readonly DutchField[] | null {
  const basis = round.system === 'swiss' ? roundBasisOf(dutchFieldReader, tournament, round) : null
  return basis && basis.kind !== 'second-leg' ? basis.fields : null
}

/** Whether the organiser's rules, wishes or bye preferences went into the pairing. */
export const hasOwnRules = ({ apart, byeWishes }: DutchInput): boolean =>
  apart.length + Object.keys(byeWishes).length > 0

export const hasVirtualPoints = ({ ids, virtualPoints }: DutchInput): boolean => ids.some((id) => virtualPoints[id])
