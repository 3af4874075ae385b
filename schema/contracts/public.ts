import { z } from 'zod'
import { BYE_KINDS, PAIRING_SYSTEMS, PLAYER_STATUSES, PUBLICATION_LEVELS } from '../../core/model'
import { colour, result } from '../../core/model/fields'
import { informationSchema } from '../../core/model/information'
import { settingsSchema } from '../../core/model/settings'

/** The read-only API. Points are plain decimals here, and missing text is the empty string. */

const named = z.object({ id: z.string(), name: z.string() })
const start = { date: z.iso.date().nullable(), time: z.string().nullable() }

const listingSchema = z.object({
  name: z.string(),
  system: z.enum(PAIRING_SYSTEMS),
  city: z.string(),
  federation: z.string(),
  firstDay: z.iso.date().nullable(),
  lastDay: z.iso.date().nullable(),
  playerCount: z.int(),
  roundCount: z.int(),
  round: z.int().describe('The round in play; 0 before any is published'),
  finished: z.boolean(),
})

export const publicListSchema = z.object({
  tournaments: z.array(listingSchema.extend({ slug: z.string() })),
  nextPage: z.int().nullable(),
})

const playerSchema = named.extend({
  title: z.string().nullable(),
  rating: z.int().nullable(),
  federation: z.string(),
  club: z.string(),
  fideId: z.string(),
  pairingNumber: z.int().nullable(),
  status: z.enum(PLAYER_STATUSES).exclude(['away']),
  categories: z.array(z.string()),
})
export type PlayerAnswer = z.output<typeof playerSchema>

export const publicTournamentSchema = listingSchema.extend({
  revision: z.string().describe('Changes exactly when something public does'),
  timeZone: z.string(),
  information: informationSchema.describe('Plain text, as the organiser typed it'),
  conditions: settingsSchema.shape.conditions.describe('Who may play. Ages are as on 1 January'),
  timeControl: z.string(),
  fideRated: z.boolean(),
  chiefArbiter: z.string(),
  deputyArbiters: z.array(z.string()),
  rounds: z.array(
    z.object({
      number: z.int(),
      ...start,
      dateConfirmed: z.boolean().describe('If not, the date is only assumed'),
      level: z.enum(PUBLICATION_LEVELS).exclude(['draft']).nullable(),
    }),
  ),
  standingsRounds: z.array(z.int()).describe('The rounds after which standings are published'),
  categories: z.array(named),
  players: z.array(playerSchema),
  teams: z.array(named.extend({ players: z.array(z.string()) })),
})

export const publicRoundSchema = z.object({
  number: z.int(),
  ...start,
  system: z.enum(PAIRING_SYSTEMS),
  origin: z.enum(['engine', 'hand', 'import']),
  changed: z.boolean().describe('The organiser changed the boards that the system gave'),
  boards: z.array(
    z.object({
      number: z.int(),
      white: named.nullable(),
      black: named.nullable(),
      result: result.nullable(),
      postponed: z.boolean(),
      match: z.object({ number: z.int(), board: z.int() }).nullable(),
    }),
  ),
  byes: z.array(z.object({ player: named, kind: z.enum(BYE_KINDS) })),
  matches: z.array(
    z.object({
      number: z.int(),
      teams: z.array(named),
      score: z.string().describe('The game points so far, as in 2½-1½; empty before any result'),
      running: z.boolean(),
    }),
  ),
  teamByes: z.array(z.object({ team: named, kind: z.enum(BYE_KINDS) })),
})

export const publicStandingsSchema = z.object({
  afterRound: z.int(),
  tables: z.array(
    z.object({
      category: named.nullable(),
      tieBreaks: z.array(z.string()),
      tieBreaksBeforePoints: z
        .int()
        .optional()
        .meta({ description: 'How many of them rank before the points, if any.' }),
      rows: z.array(
        named.extend({ rank: z.int().nullable(), points: z.number(), tieBreaks: z.array(z.number().nullable()) }),
      ),
    }),
  ),
})

export const publicPlayerSchema = playerSchema.extend({
  rounds: z.array(
    z.object({
      round: z.int(),
      board: z.int().nullable(),
      colour: colour.nullable(),
      opponent: named.nullable(),
      result: result.nullable(),
      bye: z.enum(BYE_KINDS).nullable(),
    }),
  ),
})

const sectionSchema = z.object({ slug: z.string(), label: z.string() })

const hitSchema = named.extend({
  kind: z.enum(['player', 'team']),
  section: sectionSchema,
  round: z.int().nullable().describe("The section's round in play"),
  board: z.int().nullable(),
  match: z.int().nullable(),
  colour: colour.nullable(),
  opponent: named.nullable(),
  bye: z.enum(BYE_KINDS).nullable(),
})
export type HitAnswer = z.output<typeof hitSchema>

export const publicFestivalSchema = z.object({
  name: z.string(),
  revision: z.string().describe('Changes with anything public in any section'),
  sections: z.array(listingSchema.extend({ ...sectionSchema.shape, revision: z.string() })),
  found: z
    .object({ count: z.int(), hits: z.array(hitSchema), nextPage: z.int().nullable() })
    .optional()
    .describe('Only with a search'),
})

/** One of the names that a spectator's search box fetches. `board` is that of the round in play, or empty. */
export type ListedName = [id: string, name: string, note: string, board: string]

/** Where a followed player has gone: the section's address, and their id there once they have arrived. */
export interface Whereabouts {
  readonly home: string
  readonly id: string | null
}
