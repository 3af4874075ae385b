import { z } from 'zod'
import { WAITS } from '../../core/clubs/waiting'
import { newTournamentSchema } from '../../core/commands/create'
import { STATUSES } from '../../core/facts/status'
import { PAIRING_SYSTEMS, type Tournament, VISIBILITIES } from '../../core/model'
import { ROLES } from '../../core/tournament/decision'
import { jobSchema } from './job'
import { outlineOf } from './outline'

/** What the API says about a tournament besides its value: its address, status and club, and the asker's role. */
export const placeSchema = z.object({
  slug: z.string(),
  role: z.enum(ROLES),
  status: z.enum(STATUSES),
  club: z.string().nullable(),
})
export type Place = z.infer<typeof placeSchema>

const identity = { id: z.string(), ...placeSchema.shape }

const overviewSchema = z.object({
  system: z.enum(PAIRING_SYSTEMS),
  city: z.string(),
  startDate: z.iso.date().nullable(),
  endDate: z.iso.date().nullable(),
  playerCount: z.int(),
  teamCount: z.int(),
  roundCount: z.int(),
  roundsPaired: z.int(),
  waiting: z
    .object({ for: z.enum(WAITS), round: z.int(), games: z.int() })
    .meta({ description: 'The next thing that it needs from its staff.' }),
})
export type Overview = z.infer<typeof overviewSchema>

export const summarySchema = overviewSchema
  .extend({ ...identity, name: z.string(), visibility: z.enum(VISIBILITIES), updatedAt: z.iso.datetime() })
  .meta({ id: 'TournamentSummary' })
export type TournamentSummary = z.infer<typeof summarySchema>

const standing = z.object({ ...identity, revision: z.int(), job: jobSchema.nullable() })

const record = z.looseObject({})
const model = { settings: record, players: z.array(record), teams: z.array(record), rounds: z.array(record) }

export const tournamentAnswerSchema = outlineOf<Tournament>(z.looseObject(model).meta({ id: 'Tournament' }))
export const snapshotSchema = outlineOf<Snapshot>(z.looseObject({ ...standing.shape, ...model }))

/** The tournament's own fields, with its revision and the asker's role beside them. */
export type Snapshot = Tournament & z.infer<typeof standing>

export const clubChoice = z.string().max(100).nullable().meta({ description: 'A club in which you may edit.' })

export const creationSchema = newTournamentSchema.extend({ club: clubChoice.optional() })

export const copySchema = creationSchema.pick({ name: true, firstDay: true, club: true })

export const sampleSchema = newTournamentSchema.pick({ name: true, timeZone: true })

export const createdSchema = z.object({ id: z.string() })

export const committedSchema = z.object({ revision: z.int() })
export const queuedSchema = committedSchema.extend({ job: jobSchema })
export type CommandAnswer = z.infer<typeof committedSchema> | z.infer<typeof queuedSchema>
