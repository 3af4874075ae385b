import { logError, logWarning } from '../base/log'
import { LEASE_MS, wakeBy } from '../object/job-dispatch'
import type { TournamentWriter } from '../object/writer'
import { factsOf, failJob, GIVEN_UP, storeAnswer } from './ending'

/** Ends a job whose messages never arrive, whose consumer never finishes, or whose answer D1 never takes. */
const MAX_AGE_MS = 30 * 60_000

async function checkOn(writer: TournamentWriter, jobId: string): Promise<void> {
  const job = writer.jobs.find(jobId)
  if (!job) return
  const isDue = job.dueAt <= Date.now()
  if (isDue && job.stage === 'answered') await storeAnswer(writer, jobId)
  // Failing a job that has just been stored does nothing.
  if (Date.now() - Date.parse(job.startedAt) > MAX_AGE_MS) await failJob(writer, jobId, GIVEN_UP)
  else if (isDue && (job.stage === 'sent' || job.stage === 'leased')) {
    logWarning('job-sent-again', factsOf(job))
    writer.jobs.put({ ...job, stage: 'held' })
  }
}

/** The work of the object's alarm: sends silent jobs again, stores answers that wait, and fails jobs that are too old. */
export async function checkOnJobs(writer: TournamentWriter): Promise<void> {
  try {
    // A load finds a job whose commit was stored although it seemed to fail.
    await writer.current()
    for (const { id } of writer.jobs.all()) await checkOn(writer, id)
    await writer.jobs.dispatch()
  } catch (error) {
    // The runtime would retry only six times, and an outage of D1 may last longer.
    logError('alarm-failed', { tournamentId: writer.id }, error)
    await wakeBy(writer.state, Date.now() + LEASE_MS)
  }
}
