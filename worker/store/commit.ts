import type { Tournament } from '../../core/model'
import { ok } from '../../core/outcome'
import type { LogEntry } from '../../core/text'
import { type Changes, changesBetween } from '../../schema/changes'
import { isOpen } from '../../schema/contracts/job'
import type { CommandAnswer } from '../../schema/contracts/tournament'
import { addOwner } from '../clubs/members'
import { forgetPreview } from '../preview/store'
import { newSlug } from '../public/columns'
import { dropOldAnswers, keepAnswer, type Sender } from './answers'
import type { Shelf, Statement } from './database'
import { type Head, insertHead, requireRevision, updateHead } from './head'
import { type JobRow, jobView, saveJob } from './jobs'
import type { Stored } from './load'
import { appendLog } from './log'
import { keepRestorePoint } from './restore-points'
import { writeChanges } from './write'

/** All that one request changes. It is stored whole or not at all. */
export interface Change {
  readonly tournament?: Tournament
  /** Comes with a log entry. */
  readonly head?: Partial<Pick<Head, 'clubId' | 'status'>>
  readonly log?: readonly LogEntry[]
  /** Keeps the tournament as it was. The name is given when that is done by hand. */
  readonly restorePoint?: { readonly name?: string }
  /** Jobs that start or end. */
  readonly jobs?: readonly JobRow[]
  /** The pairing to show from now on. */
  readonly pairing?: JobRow | null
  /** Rows of other tables. */
  readonly alongside?: readonly Statement[]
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

function restorePoint(shelf: Shelf, before: Stored, { actor }: Sender, change: Change, at: string): Statement[] {
  if (!change.restorePoint) return []
  const { name } = change.restorePoint
  const cause = name === undefined ? change.log?.[0] : undefined
  const point = { number: before.head.revision, at, actor: actor.name, name: name ?? '', before: cause ?? null }
  // Old answers go with this rare and costly kind of change, so that entering a result never pays for it.
  return [...keepRestorePoint(shelf, before.tournament, point), dropOldAnswers(shelf, at)]
}

export async function commit(shelf: Shelf, before: Stored, sender: Sender, change: Change): Promise<Committed> {
  const at = new Date().toISOString()
  const stored = advanced(before, change)
  const changes = changesBetween(before.tournament, stored.tournament)
  const { revision } = stored.head
  const answer = change.pairing && isOpen(change.pairing) ? { revision, job: jobView(change.pairing) } : { revision }
  await shelf.db.batch([
    requireRevision(shelf, before.head.revision),
    ...(stored === before ? [] : [updateHead(shelf, stored, at)]),
    ...writeChanges(shelf, changes, before.tournament, stored.tournament),
    ...appendLog(shelf, stored.head, sender.actor, at, change.log ?? []),
    ...restorePoint(shelf, before, sender, change, at),
    ...(change.jobs ?? []).map((job) => saveJob(shelf, job)),
    ...forgetPreview(shelf, before.tournament, stored.tournament),
    ...keepAnswer(shelf, sender, ok(answer), at),
    ...(change.alongside ?? []),
  ])
  return { stored, changes, answer }
}

export async function commitFirst(
  shelf: Shelf,
  sender: Sender,
  tournament: Tournament,
  log: readonly LogEntry[],
  clubId: string | null = null,
): Promise<Stored> {
  const at = new Date().toISOString()
  const slug = newSlug(tournament.settings.name)
  const head: Head = { clubId, status: 'active', slug, revision: 1, logLength: log.length }
  const stored = { head, tournament, pairing: null }
  await shelf.db.batch([
    insertHead(shelf, stored, at),
    ...(clubId ? [] : [addOwner(shelf.db, shelf.id, sender.actor.id)]),
    ...writeChanges(shelf, changesBetween(undefined, tournament), undefined, tournament),
    ...appendLog(shelf, head, sender.actor, at, log),
    ...keepAnswer(shelf, sender, ok({ revision: head.revision }), at),
  ])
  return stored
}
