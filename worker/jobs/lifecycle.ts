import { fail, type Outcome, ok } from '../../core/outcome'
import type { JobKind } from '../../schema/contracts/job'
import { isOpen } from '../../schema/job-status'
import type { Failure } from '../../schema/problems'
import { fingerprintOf } from '../base/fingerprint'
import { logError, logWarning } from '../base/log'
import type { Prepared } from '../object/job-definition'
import { LEASE_MS } from '../object/job-dispatch'
import type { TournamentWriter } from '../object/writer'
import type { Change } from '../store/commit'
import { findJob, type JobRow, openJobs } from '../store/jobs'
import type { Stored } from '../store/stored'

/** What a tournament's object does about its jobs. It allows for queue messages that come twice, late or never. */

export interface Lease {
  readonly kind: JobKind
  readonly input: unknown
}

export type Report =
  | { readonly type: 'progress'; readonly steps: number }
  | { readonly type: 'answer'; readonly answer: unknown }
  /** The consumer threw, and its message will come again. */
  | { readonly type: 'interrupted' }
  | { readonly type: 'dead-letter' }

const MAX_ATTEMPTS = 3

/** Ends a job whose messages never arrive, or whose consumer never finishes. */
const MAX_AGE_MS = 30 * 60_000

const factsOf = ({ tournamentId, id, kind, attempts }: JobRow): Record<string, string | number> => ({
  tournamentId,
  jobId: id,
  kind,
  attempts,
})

function prepare(
  writer: TournamentWriter,
  { tournament }: Stored,
  job: JobRow,
): Outcome<Prepared<unknown, unknown>, Failure> {
  const definition = writer.features.jobs[job.kind]
  const prepared = definition.prepare(tournament, job, writer)
  const outdated = prepared.ok && fingerprintOf(prepared.value.input) !== job.fingerprint
  return outdated ? fail(definition.outdated(job)) : prepared
}

/** Closes the job in the same batch as what it changes. */
async function end(
  writer: TournamentWriter,
  stored: Stored,
  job: JobRow,
  outcome: Outcome<Change, Failure>,
): Promise<void> {
  const ended: JobRow = outcome.ok ? { ...job, status: 'done' } : { ...job, status: 'failed', error: outcome.error }
  const change = outcome.ok ? outcome.value : {}
  const shown = stored.pairing?.id === job.id ? { pairing: outcome.ok ? null : ended } : {}
  const actor = { id: job.actorId, name: job.actorName }
  await writer.commit(stored, { actor }, { ...change, ...shown, jobs: [ended, ...(change.jobs ?? [])] })
  if (ended.error?.code === 'job-failed') logWarning('job-failed', factsOf(job))
}

async function lease(writer: TournamentWriter, stored: Stored, jobId: string): Promise<Lease | null> {
  const job = await findJob(writer, jobId)
  if (job?.status !== 'queued') return null
  const prepared = job.attempts < MAX_ATTEMPTS ? prepare(writer, stored, job) : fail({ code: 'job-failed' })
  if (!prepared.ok) {
    await end(writer, stored, job, prepared)
    return null
  }
  const dueAt = Date.now() + LEASE_MS
  await writer.noteProgress({ ...job, status: 'working', attempts: job.attempts + 1, steps: 0, dueAt })
  return { kind: job.kind, input: prepared.value.input }
}

async function applyReport(writer: TournamentWriter, stored: Stored, jobId: string, report: Report): Promise<boolean> {
  const job = await findJob(writer, jobId)
  if (!job || !isOpen(job)) return false
  const dueAt = Date.now() + LEASE_MS
  switch (report.type) {
    case 'progress':
      await writer.noteProgress({ ...job, status: 'working', steps: report.steps, dueAt })
      return true
    case 'interrupted':
      await writer.noteProgress({ ...job, status: 'queued', dueAt })
      return true
    case 'dead-letter':
      await end(writer, stored, job, fail({ code: 'job-failed' }))
      return false
    case 'answer': {
      const prepared = prepare(writer, stored, job)
      await end(writer, stored, job, prepared.ok ? prepared.value.conclude(report.answer) : prepared)
      return false
    }
  }
}

export const takeLease = (writer: TournamentWriter, jobId: string): Promise<Lease | null> =>
  writer.inOrder((stored) => stored && lease(writer, stored, jobId))

/** Answers whether the job is still open. */
export const takeReport = (writer: TournamentWriter, jobId: string, report: Report): Promise<boolean> =>
  writer.inOrder((stored) => stored !== null && applyReport(writer, stored, jobId, report))

/** Cancels a job that is open, and stops showing one that has failed. */
export async function withoutJob(
  writer: TournamentWriter,
  stored: Stored,
  jobId: string,
): Promise<Outcome<Change, Failure>> {
  const job = await findJob(writer, jobId)
  if (!job) return fail({ code: 'not-found' })
  const jobs: JobRow[] = isOpen(job) ? [{ ...job, status: 'failed', error: { code: 'job-cancelled' } }] : []
  return ok({ jobs, pairing: stored.pairing?.id === jobId ? null : undefined })
}

/** Sends the jobs whose lease has ended again, and gives the ids of those that are too old for that. */
async function resendOverdue(writer: TournamentWriter): Promise<string[]> {
  const now = Date.now()
  const open = await openJobs(writer)
  if (open.length === 0) return []
  const dueAt = now + LEASE_MS
  await writer.state.storage.setAlarm(Math.min(...open.map((job) => (job.dueAt > now ? job.dueAt : dueAt))))
  const tooOld = open.filter((job) => now - Date.parse(job.startedAt) > MAX_AGE_MS)
  for (const job of open.filter((job) => job.dueAt <= now && !tooOld.includes(job))) {
    logWarning('job-sent-again', factsOf(job))
    await writer.noteProgress({ ...job, status: 'queued', dueAt })
    await writer.enqueue(job)
  }
  return tooOld.map(({ id }) => id)
}

/** The work of the object's alarm: sends the jobs whose lease has ended again, and fails those that are too old. */
export async function checkOnJobs(writer: TournamentWriter): Promise<void> {
  try {
    const tooOld = await writer.inOrder((stored) => (stored ? resendOverdue(writer) : []))
    for (const jobId of tooOld) await takeReport(writer, jobId, { type: 'dead-letter' })
  } catch (error) {
    // The runtime would retry only six times, and an outage of D1 may last longer.
    logError('alarm-failed', { tournamentId: writer.id }, error)
    await writer.state.storage.setAlarm(Date.now() + LEASE_MS)
  }
}
