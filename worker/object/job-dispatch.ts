import type { Actor } from '../base/actor'
import type { JobMessage } from '../base/env'
import { fingerprintOf } from '../base/fingerprint'
import { logError } from '../base/log'
import type { JobRow } from '../store/jobs'

/** A job is sent again if its consumer is silent for this long. Each report of progress starts the time afresh. */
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

/** Makes sure that the alarm rings by this time. An object has only one, so an earlier alarm is left alone. */
export async function wakeBy({ storage }: DurableObjectState, time: number): Promise<void> {
  const alarm = await storage.getAlarm()
  if (alarm === null || alarm > time) await storage.setAlarm(time)
}

/** A failure is only logged: the alarm sends the job again, as it does when a message is lost. */
export async function sendJob(queue: Queue<JobMessage>, message: JobMessage): Promise<void> {
  try {
    await queue.send(message)
  } catch (error) {
    logError('job-not-sent', { ...message }, error)
  }
}
