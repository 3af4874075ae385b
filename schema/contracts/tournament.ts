import { z } from 'zod'
import { ROLES } from '../../core/tournament/decision'
import { PAIRING_SYSTEMS, type Tournament, VISIBILITIES } from '../../core/tournament/model'
import { jobSchema } from './job'

const identity = { id: z.string(), slug: z.string(), role: z.enum(ROLES) }

export const overviewSchema = z.object({
  system: z.enum(PAIRING_SYSTEMS),
  city: z.string(),
  startDate: z.iso.date().nullable(),
  endDate: z.iso.date().nullable(),
  playerCount: z.int(),
  teamCount: z.int(),
  roundCount: z.int(),
  roundsPaired: z.int(),
  openGames: z.int().meta({ description: 'Boards of the latest round that wait for a result.' }),
})
export type Overview = z.infer<typeof overviewSchema>

export const summarySchema = overviewSchema
  .extend({ ...identity, name: z.string(), visibility: z.enum(VISIBILITIES), updatedAt: z.iso.datetime() })
  .meta({ id: 'TournamentSummary' })
export type TournamentSummary = z.infer<typeof summarySchema>

const standing = z.object({ ...identity, revision: z.int(), job: jobSchema.nullable() })

const records = z.array(z.looseObject({}))
export const snapshotSchema = standing
  .extend({ settings: z.looseObject({}), players: records, teams: records, rounds: records })
  .loose()
  .meta({ id: 'Tournament' })

/** The tournament's own fields, with its revision and the asker's role beside them. */
export type Snapshot = Tournament & z.infer<typeof standing>

export const createdSchema = z.object({ id: z.string() })

export const committedSchema = z.object({ revision: z.int() })
export const queuedSchema = committedSchema.extend({ job: jobSchema })
export type CommandAnswer = z.infer<typeof committedSchema> | z.infer<typeof queuedSchema>
