import type { LogEntry } from '../../core/facts/log'
import type { Tournament } from '../../core/model'
import { ok } from '../../core/outcome'
import { type Changes, changesBetween } from '../../schema/changes'
import type { CommandAnswer } from '../../schema/contracts/tournament'
import { isOpen } from '../../schema/job-status'
import type { Sender } from '../base/actor'
import { newSlug } from '../base/codes'
import type { Statement, TournamentStore } from '../base/database'
import { dropOldAnswers, keepAnswer } from './answers'
import { insertHead, requireRevision, type SummaryColumns, updateHead } from './head'
import { type JobRow, jobView, saveJob } from './jobs'
import { updateListIndex } from './list-index'
import { appendLog } from './log'
import { keepRestorePoint } from './restore-points'
import type { Head, Stored } from './stored'
import { writeChanges } from './write'

/** All that one request changes. It is stored whole or not at all. */
export interface Change {
  readonly tournament?: Tournament
  /** Give a log entry with it: without one the change makes no new revision, and this is not stored. */
  readonly head?: Partial<Pick<Head, 'clubId' | 'status'>>
  readonly log?: readonly LogEntry[]
  /** Saves the tournament as it was before this change. Only a point that is taken by hand has a name. */
  readonly restorePoint?: { readonly name?: string }
  /** Jobs that start or end. */
  readonly jobs?: readonly JobRow[]
  /** The pairing job that the staff see from now on, or null for none. */
  readonly pairing?: JobRow | null
  /** Rows of other tables. */
  readonly alongside?: readonly Statement[]
}

/** What a new tournament begins with. */
export interface Creation {
  readonly tournament: Tournament
  readonly log: readonly LogEntry[]
  readonly clubId: string | null
  /** Rows of other tables. */
  readonly alongside?: readonly Statement[]
}

/** What follows from a tournament's value and must be stored in the same batch, whichever request changed it. */
export interface Derivations {
  summaryOf(stored: Stored): SummaryColumns
  /** Deletes the rows of other tables that the change has made useless. */
  dropStaleRows(store: TournamentStore, before: Tournament, after: Tournament): Statement[]
}

export interface Committed {
  readonly stored: Stored
  readonly changes: Changes
  readonly answer: CommandAnswer
}

function advanced(before: Stored, change: Change): Stored {
  const { tournament = before.tournament, pairing = before.pairing, log = [] } = change
  if (tournament === before.tournament && pairing === before.pairing && !log.length && !change.restorePoint)
    return before
  const { revision, logLength } = before.head
  const head = { ...before.head, ...change.head, revision: revision + 1, logLength: logLength + log.length }
  return { head, tournament, pairing }
}

function restorePoint(
  store: TournamentStore,
  before: Stored,
  { actor }: Sender,
  change: Change,
  at: string,
): Statement[] {
  if (!change.restorePoint) return []
  const { name } = change.restorePoint
  const cause = name === undefined ? change.log?.[0] : undefined
  const point = { number: before.head.revision, at, actor: actor.name, name: name ?? '', before: cause ?? null }
  // Old answers are deleted along with a restore point, which is rare and slow anyway, so that results stay quick.
  return [...keepRestorePoint(store, before.tournament, point), dropOldAnswers(store, at)]
}

export async function commit(
  store: TournamentStore,
  before: Stored,
  sender: Sender,
  change: Change,
  derivations: Derivations,
): Promise<Committed> {
  const at = new Date().toISOString()
  const stored = advanced(before, change)
  const changes = changesBetween(before.tournament, stored.tournament)
  const { revision } = stored.head
  const answer = change.pairing && isOpen(change.pairing) ? { revision, job: jobView(change.pairing) } : { revision }
  const summary = stored !== before && derivations.summaryOf(stored)
  await store.db.batch([
    requireRevision(store, before.head.revision),
    ...(summary ? [updateHead(store, stored, summary, at), ...updateListIndex(store.db, store.id, summary)] : []),
    ...writeChanges(store, changes, before.tournament, stored.tournament),
    ...appendLog(store, stored.head, sender.actor, at, change.log ?? []),
    ...restorePoint(store, before, sender, change, at),
    ...(change.jobs ?? []).map((job) => saveJob(store, job)),
    ...derivations.dropStaleRows(store, before.tournament, stored.tournament),
    ...keepAnswer(store, sender, ok(answer), at),
    ...(change.alongside ?? []),
  ])
  return { stored, changes, answer }
}

export async function commitFirst(
  store: TournamentStore,
  sender: Sender,
  { tournament, log, clubId, alongside = [] }: Creation,
  derivations: Derivations,
): Promise<Stored> {
  const at = new Date().toISOString()
  const slug = newSlug(tournament.settings.name)
  const head: Head = { clubId, status: 'active', slug, revision: 1, logLength: log.length }
  const stored = { head, tournament, pairing: null }
  const summary = derivations.summaryOf(stored)
  await store.db.batch([
    insertHead(store, stored, summary, at),
    ...updateListIndex(store.db, store.id, summary),
    ...alongside,
    ...writeChanges(store, changesBetween(undefined, tournament), undefined, tournament),
    ...appendLog(store, head, sender.actor, at, log),
    ...keepAnswer(store, sender, ok({ revision: head.revision }), at),
  ])
  return stored
}
