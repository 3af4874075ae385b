import { advance } from '../../core/work'
import type { Env, JobMessage } from '../base/env'
import { logError } from '../base/log'
import { JOBS } from './features'
import { type TournamentStub, tournamentObject } from './stub'

const DEAD_LETTERS = 'roundcall-dead-letters'

/** On a local server a consumer shares one thread with all requests, so it pauses after this many steps. */
const SLICE_STEPS = 500_000

const REPORT_EVERY_MS = 400

async function work(object: TournamentStub, jobId: string): Promise<void> {
  const lease = await object.leaseJob(jobId)
  if (!lease) return
  const computation = JOBS[lease.kind].work(lease.input)
  let steps = 0
  let reportedAt = Date.now()
  for (;;) {
    const slice = advance(computation, SLICE_STEPS)
    if (slice.done) return void (await object.reportOnJob(jobId, { type: 'answer', answer: slice.answer }))
    steps += slice.steps
    // The pause also lets the clock move, which in production stands still between I/O.
    await scheduler.wait(1)
    if (Date.now() - reportedAt < REPORT_EVERY_MS) continue
    if (!(await object.reportOnJob(jobId, { type: 'progress', steps }))) return
    reportedAt = Date.now()
  }
}

export async function consume(batch: MessageBatch<JobMessage>, env: Env): Promise<void> {
  for (const message of batch.messages) {
    const { tournamentId, jobId } = message.body
    try {
      const object = tournamentObject(env, tournamentId)
      if (batch.queue === DEAD_LETTERS) await object.reportOnJob(jobId, { type: 'dead-letter' })
      else await work(object, jobId)
      message.ack()
    } catch (error) {
      logError('job-interrupted', { tournamentId, jobId }, error)
      message.retry()
      // A stub that has thrown may stay broken, so this takes a new one.
      await tournamentObject(env, tournamentId).reportOnJob(jobId, { type: 'interrupted' })
    }
  }
}
