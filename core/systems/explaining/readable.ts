import { z } from 'zod'
import type { PairedField, ParticipantId } from '../../model'
import { colour, playerId } from '../../model/fields'
import type { BergerField, KeizerField, SwissField } from './basis'

/** A backup file may hold anything as a system's input, so a stored field is checked before it is believed. */

const list = z.array
const ids = list(playerId)

const dutchInput = z
  .object({
    round: z.int(),
    topscorersAbove: z.number().nullable(),
    initialColour: colour,
    ids,
    pairingNumbers: list(z.int()),
    places: list(z.int()),
    scores: list(z.number()),
    histories: list(z.string()),
    floats: list(z.string()),
    opponents: list(list(z.int())),
    virtualPoints: z.record(z.string(), z.number()),
    apart: list(z.object({ players: ids, strength: z.string() })),
    byeWishes: z.record(z.string(), z.enum(['never', 'rather-not', 'rather', 'must'])),
  })
  .refine(
    ({ ids: { length }, pairingNumbers, places, scores, histories, floats, opponents }) =>
      [pairingNumbers, places, scores, histories, floats, opponents].every((each) => each.length === length) &&
      opponents.every((met) => met.every((index) => index < length)),
  )

const keizerInput = z.object({
  round: z.int(),
  rematchGap: z.int().nullable(),
  players: list(
    z.object({ id: playerId, place: z.int(), byes: z.int(), whites: z.int(), met: z.record(z.string(), z.int()) }),
  ),
  apart: list(ids),
})

const bergerInput = z.object({ participants: ids, cycle: z.int(), bergerRound: z.int(), coloursReversed: z.boolean() })

function seatsEachOnce({ answer }: PairedField, entrants: readonly ParticipantId[]): boolean {
  const seated = [...answer.pairs.flat(), ...answer.byes]
  const distinct = new Set(seated)
  const sizes = [seated.length, distinct.size, new Set(entrants).size]
  return sizes.every((size) => size === entrants.length) && entrants.every((id) => distinct.has(id))
}

function check<Input>(schema: z.ZodType<Input>, entrants: (input: Input) => readonly ParticipantId[]) {
  const known = new WeakMap<PairedField, boolean>()
  return (field: PairedField): boolean => {
    if (!known.has(field)) {
      const { data } = schema.safeParse(field.input)
      known.set(field, data !== undefined && seatsEachOnce(field, entrants(data)))
    }
    return known.get(field) === true
  }
}

const swiss = check(dutchInput, (input) => input.ids)
const keizer = check(keizerInput, (input) => input.players.map(({ id }) => id))
const berger = check(bergerInput, (input) => input.participants)

export const isSwissField = (field: PairedField): field is SwissField => swiss(field) && field.answer.byes.length < 2
export const isKeizerField = (field: PairedField): field is KeizerField => keizer(field)
export const isBergerField = (field: PairedField): field is BergerField => berger(field)
