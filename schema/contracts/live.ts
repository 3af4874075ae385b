import { z } from 'zod'
import type { Changes } from '../changes'
import { type Job, jobSchema } from './job'
import { outlineOf } from './outline'
import { type Place, placeSchema } from './tournament'

export interface Update {
  /** The revision that the changes apply to; null when they hold the whole tournament. */
  readonly since: number | null
  readonly revision: number
  /** When that revision was stored. After a database is restored the numbers repeat, and this tells them apart. */
  readonly storedAt: string
  readonly changes: Changes
  /** The pairing under way, or the latest one if it failed. */
  readonly job: Job | null
}

/** The answer to someone who asks what they missed. */
export interface CatchUp extends Update, Place {
  /** Gives the seeds of the tournament's lots. It is empty for a role that draws none. */
  readonly lotSecret: string
  /** The server's time, since a desk's own clock may be wrong. */
  readonly now: string
}

export const catchUpSchema = outlineOf<CatchUp>(
  z.object({
    since: z.int().nullable(),
    revision: z.int(),
    storedAt: z.iso.datetime(),
    changes: z.looseObject({}),
    job: jobSchema.nullable(),
    ...placeSchema.shape,
    lotSecret: z.string(),
    now: z.iso.datetime(),
  }),
)

/** The revision that a copy has. */
export interface Since {
  readonly since?: number
  readonly sinceStoredAt?: string
}

export type StaffMessage =
  | ({ readonly type: 'update'; readonly sinceStoredAt: string } & Update)
  | { readonly type: 'progress'; readonly job: Job }
