import type { Actor } from '../base/actor'
import type { JobMessage } from '../base/env'
import { fingerprintOf } from '../base/fingerprint'
import { logError } from '../base/log'
import type { JobRow } from '../store/jobs'

/** How long a job may go unheard of before it is sent again. Each report of progress renews it. */
export const LEASE_MS = 20_000

type NewJob = Pick<JobRow, 'tournamentId' | 'kind' | 'round' | 'request'> & { actor: Actor; input: unknown }

export const newJob = ({ actor, input, ...job }: NewJob): JobRow => ({
  ...job,
  id: crypto.randomUUID(),
  status: 'queued',
  actorId: actor.id,
  actorName: actor.name,
  fingerprint: fingerprintOf(input),
  startedAt: new Date().toISOString(),
  dueAt: Date.now() + LEASE_MS,
  attempts: 0,
  steps: 0,
  error: null,
})

/** An object has one alarm, so it is only ever brought forward. */
export async function wakeBy({ storage }: DurableObjectState, time: number): Promise<void> {
  const alarm = await storage.getAlarm()
  if (alarm === null || alarm > time) await storage.setAlarm(time)
}

/** A message that cannot be sent is like one that is lost: the alarm sends it again. */
export async function sendJob(queue: Queue<JobMessage>, { tournamentId, id: jobId }: JobRow): Promise<void> {
  try {
    await queue.send({ tournamentId, jobId })
  } catch (error) {
    logError('job-not-sent', { tournamentId, jobId }, error)
  }
}
