import { z } from 'zod'
import { BYE_KINDS, PAIRING_SYSTEMS, PUBLICATION_LEVELS } from './choices'
import { boardNumber, categoryId, colour, day, firstBoard, playerId, result, roundNumber, teamId } from './fields'
import { MAX_PLAYERS } from './limits'
import { anyPoints, instant, list, optionalInBackups, participantId } from './parts'

const postponement = z.looseObject({
  /** Null when a file or a bulk action does not say. */
  by: colour.nullable(),
  /** What the game is worth until it is played: a draw, unless the arbiter fixed another value (C.04.2 3.1). */
  countsAs: z.enum(['1/2-1/2', '1-0', '0-1', '1/2-0', '0-1/2', '0-0']),
  /** `YYYY-MM-DD`. */
  agreedDate: day.nullable(),
})

export const boardSchema = z.looseObject({
  /** As on the printed sheet; unique in its round. */
  number: boardNumber,
  white: playerId.nullable(),
  black: playerId.nullable(),
  /** Null while the game is open: blank, or postponed if `postponed` is set. */
  result: result.nullable(),
  /** Stays once the game is played, as the record that it was postponed. */
  postponed: postponement.optional(),
  /** `YYYY-MM-DD`, when not the round's date. */
  playedOn: day.optional(),
  /** A late correction that only the rating report carries (C.04.2 4.3). */
  ratingResult: result.optional(),
  /** An imported forfeit whose file gave no colours. */
  coloursUnknown: z.literal(true).optional(),
  /** An empty board kept off the sheet. */
  hidden: z.literal(true).optional(),
  /** In a team event: the match, and the board within it from 1. */
  match: z.looseObject({ number: boardNumber, board: z.int().min(1).max(MAX_PLAYERS) }).optional(),
  /** The category it was paired in, when categories are paired apart. */
  category: categoryId.optional(),
})

export const matchSchema = z.looseObject({
  number: boardNumber,
  /** The team with White on board 1. */
  white: teamId,
  black: teamId,
  /** Who lost the whole match by the arbiter's decision. */
  forfeitedBy: z.enum(['white', 'black', 'both']).nullable(),
  /** Game points, where a league records match scores without games. */
  score: z.looseObject({ white: anyPoints, black: anyPoints }).nullable(),
})

export const seatingSchema = z.looseObject({
  boards: list(boardSchema),
  byes: list(z.looseObject({ player: playerId, kind: z.enum(BYE_KINDS) })),
  matches: list(matchSchema),
  teamByes: list(z.looseObject({ team: teamId, kind: z.enum(BYE_KINDS) })),
})

const pairs = z.looseObject({
  pairs: list(z.tuple([participantId, participantId]).readonly()),
  byes: list(participantId),
})

const pairedField = z.looseObject({
  /** Set when categories are paired apart. */
  category: categoryId.nullable(),
  /** The system's own input, as JSON. Only that system reads it. */
  input: z.unknown(),
  answer: pairs,
  /** What FIDE's rules alone would have given, when a wish, a bye preference or extra points moved a board. */
  plain: pairs.nullable().optional(),
})

const handEdit = z.looseObject({
  startedAt: instant,
  startedBy: z.string(),
  /** Its results are those at the latest edit. `withoutOpenEdit` gives it with the present ones. */
  before: seatingSchema,
  /** Those who were away when an edit seated them. Finishing makes them active, if they are still seated. */
  backFromAway: list(participantId).optional(),
})

const alteration = z.looseObject({
  at: instant,
  by: z.string(),
  /** False where no engine can judge; `expected` is then the boards before the edit. */
  checked: z.boolean(),
  /** Null when the engine finds no legal pairing. */
  expected: pairs.nullable(),
  actual: pairs,
})

const participantKey = z.custom<z.output<typeof participantId>>((key) => /^[pt]\d+$/.test(String(key)))

export const roundSchema = seatingSchema.extend({
  number: roundNumber,
  system: z.enum(PAIRING_SYSTEMS),
  /** Where its boards and matches count from. A played round keeps this when the setting changes. */
  firstBoard: optionalInBackups(firstBoard),
  origin: z.enum(['engine', 'hand', 'import']),
  /** An ISO instant; null for an imported round. */
  pairedAt: instant.nullable(),
  /** Null unless the engine paired it; also null for the second leg of a match. */
  pairedWith: z.looseObject({ version: z.string(), fields: list(pairedField) }).nullable(),
  /** Baku and extra points that the round was paired with; only those who had any (C.04.7 1.5). */
  virtualPoints: z.partialRecord(participantKey, anyPoints),
  publication: z.enum(PUBLICATION_LEVELS),
  handEdit: handEdit.nullable(),
  alteration: alteration.nullable(),
  /** The arbiter's reasons for changes by hand. Never public. */
  reasons: list(z.looseObject({ at: instant, text: z.string() })),
  /** The Chess960 start position. */
  startPosition: z.int().min(0).max(959).nullable(),
  /** In a round robin: the round of the Berger schedule that these boards come from. */
  tableRound: roundNumber.nullable(),
})
