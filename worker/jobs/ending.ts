import { fail, type Outcome, ok } from '../../core/outcome'
import { isOpen } from '../../schema/job-status'
import type { Failure } from '../../schema/problems'
import { fingerprintOf } from '../base/fingerprint'
import { logError, logWarning } from '../base/log'
import { isPassing } from '../base/passing'
import type { Prepared } from '../object/job-definition'
import { wakeBy } from '../object/job-dispatch'
import type { OpenJob } from '../object/job-list'
import type { TournamentWriter } from '../object/writer'
import type { Change } from '../store/change'
import { findJob, type JobRow } from '../store/jobs'
import type { Stored } from '../store/stored'

/** The ways in which a job ends. Each takes one turn of the object, and one trip to D1. */

export const MAX_ATTEMPTS = 3

export const GIVEN_UP: Failure = { code: 'job-failed' }

/** When to try again to store an answer: in a few seconds at first, and in a minute or two once the job is old. */
function nextTry({ startedAt }: JobRow): number {
  const wait = Math.min(3_000 + (Date.now() - Date.parse(startedAt)) / 30, 60_000)
  return Date.now() + Math.round(wait * (1 + Math.random()))
}

export const factsOf = ({ tournamentId, id, kind, attempts }: JobRow): Record<string, string | number> => ({
  tournamentId,
  jobId: id,
  kind,
  attempts,
})

/** Fails if the job's input is no longer what it began with. */
export function prepare(
  writer: TournamentWriter,
  { tournament }: Stored,
  job: JobRow,
): Outcome<Prepared<unknown, unknown>, Failure> {
  const definition = writer.features.jobs[job.kind]
  const prepared = definition.prepare(tournament, job, writer)
  const outdated = prepared.ok && fingerprintOf(prepared.value.input) !== job.fingerprint
  return outdated ? fail(definition.outdated(job)) : prepared
}

/** Closes the job in the same batch as what it changes, unless it is closed by the time that its turn comes. */
function end(
  writer: TournamentWriter,
  jobId: string,
  outcomeOf: (stored: Stored, job: OpenJob) => Outcome<Change, Failure>,
): Promise<void> {
  return writer.inOrder(async (stored) => {
    const job = writer.jobs.find(jobId)
    if (!stored || !job) return
    const outcome = outcomeOf(stored, job)
    const ended: JobRow = outcome.ok ? { ...job, status: 'done' } : { ...job, status: 'failed', error: outcome.error }
    const change = outcome.ok ? outcome.value : {}
    const isOver = outcome.ok || writer.features.jobs[job.kind].tellsOnlyItsSender?.(job)
    const shown = stored.pairing?.id === job.id ? { pairing: isOver ? null : ended } : {}
    const actor = { id: job.actorId, name: job.actorName }
    await writer.commit(stored, { actor }, { ...change, ...shown, jobs: [ended] })
    if (ended.error?.code === GIVEN_UP.code) logWarning('job-failed', factsOf(job))
  })
}

export const failJob = (writer: TournamentWriter, jobId: string, failure: Failure): Promise<void> =>
  end(writer, jobId, () => fail(failure))

/** Ends a job whose parts are all in. If that fails the answer stays, and the alarm tries again. */
export async function storeAnswer(writer: TournamentWriter, jobId: string): Promise<void> {
  try {
    await end(writer, jobId, (stored, job) => {
      const prepared = prepare(writer, stored, job)
      return prepared.ok ? prepared.value.conclude(writer.jobs.partsOf(job)) : prepared
    })
  } catch (error) {
    const job = writer.jobs.find(jobId)
    if (!job) return
    logError('answer-not-stored', factsOf(job), error)
    const attempts = job.attempts + (isPassing(error) ? 0 : 1)
    const dueAt = nextTry(job)
    writer.jobs.put({ ...job, attempts, dueAt })
    await wakeBy(writer.state, dueAt)
    if (attempts >= MAX_ATTEMPTS && !isPassing(error)) await failJob(writer, jobId, GIVEN_UP)
  }
}

/** Cancels a job that is open, and stops showing one that has failed. */
export async function withoutJob(
  writer: TournamentWriter,
  { pairing }: Stored,
  jobId: string,
): Promise<Outcome<Change, Failure>> {
  const isShown = pairing?.id === jobId
  const job = writer.jobs.find(jobId) ?? (isShown ? pairing : await findJob(writer, jobId))
  if (!job) return fail({ code: 'not-found' })
  const jobs: JobRow[] = isOpen(job) ? [{ ...job, status: 'failed', error: { code: 'job-cancelled' } }] : []
  return ok({ jobs, pairing: isShown ? null : undefined })
}
