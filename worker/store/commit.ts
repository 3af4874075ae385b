import { type Outcome, ok } from '../../core/outcome'
import { type Changes, changesBetween } from '../../schema/changes'
import type { AccessChange, StoredAccessChange } from '../../schema/contracts/access-change'
import { isOpen } from '../../schema/job-status'
import type { Failure } from '../../schema/problems'
import type { Sender } from '../base/actor'
import { newSlug } from '../base/codes'
import type { Statement, TournamentStore } from '../base/database'
import { type Answer, dropOldAnswers, keepAnswer } from './answers'
import type { Change, Creation, Derivations } from './change'
import { writeToDirectory } from './directory'
import { type HeadRow, headRowOf, insertHead, requireRevision, updateHead } from './head'
import { jobView, saveJob } from './jobs'
import { appendLog } from './log'
import { keepRestorePoint } from './restore-points'
import type { Head, Stored } from './stored'
import { writeChanges } from './write'

/** One request's change or refusal, worked out but not stored yet. */
export interface Staged {
  readonly before: Stored
  readonly after: Stored
  readonly change: Change
  readonly answer: Answer
  /** All but the tournament's own rows, which `commit` writes once for all the requests in its batch. */
  readonly statements: readonly Statement[]
}

const asStored = (change: AccessChange, revision: number, last: StoredAccessChange | null): StoredAccessChange => ({
  ...change,
  revision,
  lastOwnerId: 'userId' in change ? change.userId : last?.lastOwnerId,
})

function advanced(before: Stored, change: Change, at: string): Stored {
  const { tournament = before.tournament, pairing = before.pairing, log = [], access } = change
  if (tournament === before.tournament && pairing === before.pairing && !log.length && !change.restorePoint)
    return before
  const revision = before.head.revision + 1
  const head: Head = {
    ...before.head,
    ...change.head,
    revision,
    logLength: before.head.logLength + log.length,
    updatedAt: at,
    accessChange: access ? asStored(access, revision, before.head.accessChange) : before.head.accessChange,
  }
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

/** A refusal changes nothing, but is kept as the request's answer. */
export function stage(
  store: TournamentStore,
  before: Stored,
  sender: Sender,
  outcome: Outcome<Change, Failure>,
  derivations: Derivations,
): Staged {
  const at = new Date().toISOString()
  const change = outcome.ok ? outcome.value : {}
  const after = advanced(before, change, at)
  const { revision } = after.head
  const job = change.pairing && isOpen(change.pairing) ? { job: jobView(change.pairing) } : {}
  const answer = outcome.ok ? ok({ revision, ...job, ...(change.firstId && { firstId: change.firstId }) }) : outcome
  const statements = [
    ...keepAnswer(store, sender, answer, at),
    ...appendLog(store, after.head, sender.actor, at, change),
    ...restorePoint(store, before, sender, change, at),
    ...(change.jobs ?? []).map((each) => saveJob(store, each)),
    ...derivations.dropStaleRows(store, before.tournament, after.tournament),
    ...(change.alongside ?? []),
  ]
  return { before, after, change, answer, statements }
}

/** In the central database a tournament's own row is its row in the directory too. */
function writeHead(
  store: TournamentStore,
  before: Stored | undefined,
  after: Stored,
  derivations: Derivations,
): [Statement, ...Statement[]] {
  const rowOf = (stored: Stored): HeadRow => headRowOf(store, stored, derivations.summaryOf(stored))
  if (store.home === null) return writeToDirectory(store, before && rowOf(before), rowOf(after), derivations)
  return [before ? updateHead(store.db, rowOf(after)) : insertHead(store.db, rowOf(after))]
}

export interface Committed {
  readonly changes: Changes
  /** What each of the reads found once everything was written. */
  readonly found: readonly unknown[]
}

/** Stores requests that were staged one on top of the other, in one batch. */
export async function commit(
  store: TournamentStore,
  staged: readonly [Staged, ...Staged[]],
  derivations: Derivations,
  reads: readonly Statement[] = [],
): Promise<Committed> {
  const { before } = staged[0]
  const { after } = staged.at(-1) ?? staged[0]
  const changes = changesBetween(before.tournament, after.tournament)
  const results = await store.db.batch([
    requireRevision(store, before.head.revision),
    ...(after === before ? [] : writeHead(store, before, after, derivations)),
    ...writeChanges(store, changes, before.tournament, after.tournament),
    ...staged.flatMap(({ statements }) => statements),
    ...reads,
  ])
  return { changes, found: results.slice(results.length - reads.length) }
}

export async function commitFirst(
  store: TournamentStore,
  sender: Sender,
  { tournament, log, clubId, access }: Creation,
  derivations: Derivations,
): Promise<Stored> {
  const at = new Date().toISOString()
  const head: Head = {
    clubId,
    status: 'active',
    slug: newSlug(tournament.settings.name),
    revision: 1,
    logLength: log.length,
    createdAt: at,
    updatedAt: at,
    accessChange: access ? asStored(access, 1, null) : null,
  }
  const stored = { head, tournament, pairing: null }
  await store.db.batch([
    ...writeHead(store, undefined, stored, derivations),
    ...writeChanges(store, changesBetween(undefined, tournament), undefined, tournament),
    ...appendLog(store, head, sender.actor, at, { log }),
    ...keepAnswer(store, sender, ok({ revision: head.revision }), at),
  ])
  return stored
}
