import { z } from 'zod'
import { ABSENCE_KINDS, BYE_KINDS } from '../../model'
import { boardNumber, colour, playerId, result, teamId } from '../../model/fields'
import { MAX_PLAYERS } from '../../model/limits'

const absence = z.enum(ABSENCE_KINDS)
const seats = z.object({ number: boardNumber, white: playerId.nullable(), black: playerId.nullable() })
const listOf = <Item extends z.ZodType>(item: Item): z.ZodArray<Item> => z.array(item).max(MAX_PLAYERS)

export const editSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('trade-seats'), player: playerId, other: playerId }),
  z.object({ kind: z.literal('take-off'), player: playerId, bye: absence }),
  z.object({ kind: z.literal('allocate-bye'), player: playerId }),
  z.object({ kind: z.literal('substitute'), player: playerId, other: playerId, bye: absence }),
  z.object({ kind: z.literal('seat'), player: playerId, board: boardNumber, colour }),
  z.object({ kind: z.literal('new-board'), white: playerId, black: playerId, board: boardNumber }),
  z.object({ kind: z.literal('full-point-bye'), player: playerId, on: z.boolean() }),
  z.object({ kind: z.literal('delete-board'), board: boardNumber }),
  z.object({ kind: z.literal('hide-board'), board: boardNumber, hidden: z.boolean() }),
  /** Several moves at once, as a repair proposes them. A board that it empties is deleted. */
  z.object({
    kind: z.literal('reseat'),
    boards: listOf(seats),
    byes: listOf(z.object({ player: playerId, kind: z.enum([...ABSENCE_KINDS, 'pairing-allocated']) })),
  }),
])

export type Edit = z.output<typeof editSchema>

/** The part of a round that an edit touches. */
export const excerptSchema = z.object({
  boards: listOf(seats.extend({ result: result.nullable() })),
  byes: listOf(z.object({ player: playerId, kind: z.enum(BYE_KINDS) })),
})

export type Excerpt = z.output<typeof excerptSchema>

const participantId = z.union([playerId, teamId])

export const pairsSchema = z.object({
  pairs: listOf(z.tuple([participantId, participantId]).readonly()).readonly(),
  byes: listOf(participantId).readonly(),
})
