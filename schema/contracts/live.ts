import type { Role } from '../../core/tournament/decision'
import type { Changes } from '../changes'
import type { Job } from './job'

export interface Update {
  /** The revision that the changes apply to; null when they hold the whole tournament. */
  readonly since: number | null
  readonly revision: number
  readonly changes: Changes
  /** The pairing under way, or the latest one if it failed. */
  readonly job: Job | null
}

/** The answer to someone who asks what they missed. */
export interface CatchUp extends Update {
  readonly role: Role
  readonly slug: string
}

export type StaffMessage = ({ readonly type: 'update' } & Update) | { readonly type: 'progress'; readonly job: Job }

/** Any socket may send `PING`. The runtime answers without waking the tournament. */
export const PING = 'ping'
export const PONG = 'pong'
