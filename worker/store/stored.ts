import type { Status } from '../../core/facts/status'
import type { Tournament } from '../../core/model'
import type { StoredAccessChange } from '../../schema/contracts/access-change'
import type { JobRow } from './jobs'

/** What a tournament's own row holds about it, outside its value. */
export interface Head {
  readonly clubId: string | null
  readonly status: Status
  readonly slug: string
  readonly revision: number
  readonly logLength: number
  readonly createdAt: string
  readonly updatedAt: string
  readonly accessChange: StoredAccessChange | null
}

/** A tournament at one revision. */
export interface Stored {
  readonly head: Head
  readonly tournament: Tournament
  /** The pairing job under way, or the latest one while its failure is shown. */
  readonly pairing: JobRow | null
}

/** The tournament, or null if it is in the bin, where the public must not see it. */
export const unlessBinned = (stored: Stored | null): Tournament | null =>
  stored && stored.head.status !== 'binned' ? stored.tournament : null
