import type { LogEntry } from '../../core/facts/log'
import type { Tournament } from '../../core/model'
import type { AccessChange, StoredAccessChange } from '../../schema/contracts/access-change'
import type { Statement, TournamentStore } from '../base/database'
import type { SummaryColumns } from './head'
import type { JobRow } from './jobs'
import type { Head, Stored } from './stored'

/** All that one request changes. It is stored whole or not at all. */
export interface Change {
  readonly tournament?: Tournament
  /** Give a log entry with it: without one the change makes no new revision, and this is not stored. */
  readonly head?: Partial<Pick<Head, 'clubId' | 'status'>>
  /** It needs a log entry too. */
  readonly access?: AccessChange
  readonly log?: readonly LogEntry[]
  /** When it was done at a desk or on a phone, which may be long before it arrives. */
  readonly doneAt?: string | undefined
  /** For a desk: the number in the first id that it gives out. It is kept with the answer, which may get lost. */
  readonly firstId?: number | undefined
  /** Saves the tournament as it was before this change. Only a point that is taken by hand has a name. */
  readonly restorePoint?: { readonly name?: string }
  /** Jobs that start or end. */
  readonly jobs?: readonly JobRow[]
  /** The pairing job that the staff see from now on, or null for none. */
  readonly pairing?: JobRow | null
  /** Rows of other tables in the tournament's own database. */
  readonly alongside?: readonly Statement[]
}

/** What a new tournament begins with. */
export interface Creation {
  readonly tournament: Tournament
  readonly log: readonly LogEntry[]
  readonly clubId: string | null
  readonly access?: AccessChange
}

/** What follows from a change and must be stored in the same batch, whichever request made it. */
export interface Derivations {
  summaryOf(stored: Stored): SummaryColumns
  /** Deletes the rows of other tables that the change has made useless. */
  dropStaleRows(store: TournamentStore, before: Tournament, after: Tournament): Statement[]
  /**
   * For the central database, after the tournament's row there. Unless the change is new to that database, only the
   * row's club has changed, as after a restore.
   */
  changeAccess(store: TournamentStore, latest: StoredAccessChange, isNew: boolean): Statement[]
}
