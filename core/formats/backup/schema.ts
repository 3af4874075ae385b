import { z } from 'zod'
import { logoSchema } from '../../commands/logo'
import * as model from '../../model'
import { boardNumber, categoryId, colour, day, line, playerId, result, roundNumber, teamId } from '../../model/fields'
import { MAX_PLAYERS, MAX_ROUNDS } from '../../model/limits'
import { playerFields } from '../../model/player-fields'
import { categoryFields, restrictionFields, restrictionId, settingsFields } from '../../model/settings-fields'

/** The shape of a whole tournament. Objects are loose, so an optional field that is new to the model passes through. */

const object = z.looseObject
const list = <Item extends z.ZodType>(item: Item): z.ZodReadonly<z.ZodArray<Item>> => z.array(item).readonly()

/** A TRF may bring values that the settings form would not take, such as quarter points or a penalty. */
const points = z.int().min(-999_999).max(999_999)
const instant = z.iso.datetime()
const participantId = z.union([playerId, teamId])
const pairingNumber = z.int().min(1).max(9_999).nullable()
const byeKind = z.enum(model.BYE_KINDS)

/** A file may have brought a name that shows nothing, which a form would refuse. */
const anyName = (maxLength: number): z.ZodString => line(maxLength).min(1)

const attendance = {
  pairingNumber,
  status: z.enum(model.PLAYER_STATUSES),
  firstRound: z.int().min(1),
  absences: list(object({ round: roundNumber, kind: z.enum(model.ABSENCE_KINDS) })),
}

const player = object({ ...playerFields.shape, ...attendance, id: playerId, name: anyName(100), extraPoints: points })

const team = object({ ...attendance, id: teamId, name: z.string(), shortName: z.string(), roster: list(playerId) })

const settings = object({
  ...settingsFields.shape,
  name: anyName(120),
  scoring: z.record(settingsFields.shape.scoring.keyof(), points),
  team: object({
    ...settingsFields.shape.team.shape,
    boards: z.int().min(1).max(MAX_PLAYERS),
    boardColours: z.string().regex(/^[WB]+$/),
    matchPoints: object({ win: points, draw: points, loss: points }),
    bye: object({ matchPoints: points, gamePoints: points }).nullable(),
  }),
  categories: list(categoryFields.extend({ id: categoryId, name: anyName(40) })),
  restrictions: list(restrictionFields.extend({ id: restrictionId })),
})

const board = object({
  number: boardNumber,
  white: playerId.nullable(),
  black: playerId.nullable(),
  result: result.nullable(),
  postponed: object({
    by: colour.nullable(),
    countsAs: z.enum(['1/2-1/2', '1-0', '0-1', '1/2-0', '0-1/2', '0-0']),
    agreedDate: day.nullable(),
  }).optional(),
  playedOn: day.optional(),
  ratingResult: result.optional(),
  coloursUnknown: z.literal(true).optional(),
  hidden: z.literal(true).optional(),
  match: object({ number: boardNumber, board: z.int().min(1).max(MAX_PLAYERS) }).optional(),
  category: categoryId.optional(),
})

const match = object({
  number: boardNumber,
  white: teamId,
  black: teamId,
  forfeitedBy: z.enum(['white', 'black', 'both']).nullable(),
  score: object({ white: points, black: points }).nullable(),
})

const seating = object({
  boards: list(board),
  byes: list(object({ player: playerId, kind: byeKind })),
  matches: list(match),
  teamByes: list(object({ team: teamId, kind: byeKind })),
})

const pairs = object({ pairs: list(z.tuple([participantId, participantId]).readonly()), byes: list(participantId) })

const pairedField = object({
  category: categoryId.nullable(),
  input: z.unknown(),
  answer: pairs,
  plain: pairs.nullable().optional(),
})

const round = seating.extend({
  number: roundNumber,
  system: z.enum(model.PAIRING_SYSTEMS),
  origin: z.enum(['engine', 'hand', 'import']),
  pairedAt: instant.nullable(),
  pairedWith: object({ version: z.string(), fields: list(pairedField) }).nullable(),
  virtualPoints: z.record(z.string().regex(/^[pt]\d+$/), points),
  publication: z.enum(model.PUBLICATION_LEVELS),
  handEdit: object({
    startedAt: instant,
    startedBy: z.string(),
    before: seating,
    backFromAway: list(participantId).optional(),
  }).nullable(),
  alteration: object({
    at: instant,
    by: z.string(),
    checked: z.boolean(),
    expected: pairs.nullable(),
    actual: pairs,
  }).nullable(),
  reasons: list(object({ at: instant, text: z.string() })),
  startPosition: z.int().min(0).max(959).nullable(),
  tableRound: roundNumber.nullable(),
})

const game = { round: roundNumber, white: playerId, black: playerId }

const reportNote = z.discriminatedUnion('kind', [
  object({ kind: z.literal('correction'), ...game, from: result.nullable(), to: result.nullable() }),
  object({ kind: z.literal('not-played'), ...game }),
  object({
    kind: z.literal('prohibition'),
    round: z.int(),
    change: z.enum(['added', 'changed', 'removed']),
    players: list(playerId),
  }),
  object({ kind: z.literal('import'), round: z.int(), text: z.string() }),
])

const receipt = object({
  number: z.int().min(1),
  at: instant,
  by: z.string(),
  rounds: list(roundNumber),
  games: list(object({ ...game, result })),
  format: z.enum(['trf26', 'trf16']),
  lateMonth: z
    .string()
    .regex(/^\d{4}-\d\d$/)
    .nullable(),
  file: z.string(),
})

const digest = z.string().max(100)

const announcement = object({
  round: roundNumber,
  boards: list(
    object({
      number: boardNumber,
      white: playerId,
      black: playerId,
      at: instant,
      by: z.string(),
      uncertain: z.boolean(),
    }),
  ),
  basis: object({ results: z.string(), players: digest, restrictions: digest, settings: digest, position: digest }),
  published: z.boolean(),
})

export const tournamentSchema = object({
  settings,
  players: z.array(player).max(MAX_PLAYERS).readonly(),
  teams: z.array(team).max(MAX_PLAYERS).readonly(),
  rounds: z.array(round).max(MAX_ROUNDS).readonly(),
  nextId: z.int().min(1).max(1_000_000_000),
  numbering: object({
    origin: z.enum(['pairing', 'file', 'hand', 'rating', 'entry', 'lot']),
    seed: z.number().nullable(),
    acceptedOutOfPlace: list(playerId),
  }).nullable(),
  drawnColour: colour.nullable(),
  lastOfGroupA: participantId.nullable(),
  plannedVirtualPoints: list(
    object({ fromRound: roundNumber, toRound: roundNumber, points, participants: list(participantId) }),
  ),
  fideModeExit: object({ round: z.int(), cause: z.enum(model.FIDE_MODE_EXITS) }).nullable(),
  reportNotes: list(reportNote),
  announcements: list(announcement).default([]),
  logo: logoSchema.default(null),
  publishing: object({ visibility: z.enum(model.VISIBILITIES), newRounds: z.enum(model.PUBLICATION_LEVELS) }),
  reporting: object({ reports: z.boolean(), receipts: list(receipt) }),
}) satisfies z.ZodType<model.Tournament>
