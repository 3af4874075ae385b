import type { Env, JobMessage } from '../base/env'
import { logError } from '../base/log'
import { isPassing } from '../base/passing'
import type { Claim, Lease, Report } from '../jobs/leases'
import { oneTurn, REPORT_STEPS } from '../jobs/pace'
import { JOBS } from './features'
import { type TournamentStub, tournamentObject } from './stub'

const DEAD_LETTERS = 'roundcall-dead-letters'

/** One more than `max_retries` in wrangler.toml. */
const MOST_DELIVERIES = 3
const RETRY_SECONDS = 4

/** With nothing computed yet, a consumer soon makes way for other tournaments: these take under two seconds. */
const FEW_TRIES = 4

/** For handing in what was computed. These take about three minutes. */
const MANY_TRIES = 30

/** A stub that has thrown may stay broken, so every call takes a new one. */
type NewStub = () => TournamentStub

const jittered = (time: number): number => Math.ceil(time * (0.5 + Math.random() / 2))

/** Repeats a call through passing failures, with a longer wait each time. */
async function repeated<Value>(tries: number, call: () => Promise<Value>): Promise<Value> {
  for (let failures = 0; ; failures++) {
    try {
      return await call()
    } catch (error) {
      if (!isPassing(error) || failures + 1 === tries) throw error
      await scheduler.wait(jittered(Math.min(250 * 2 ** failures, 10_000)))
    }
  }
}

/** Does parts of the job until its turn is over. Gives null if the object says meanwhile that nobody wants them. */
async function compute(object: NewStub, claim: Claim, lease: Lease): Promise<Report | null> {
  const left = JOBS[lease.kind].parts(lease.input).slice(claim.from)
  let { steps } = lease
  let reported = steps
  const turn = oneTurn(left)
  for (;;) {
    const { done, value } = turn.next()
    if (done) {
      const parts = value.map((part) => JSON.stringify(part))
      return { type: 'parts', steps, parts, isLast: parts.length === left.length }
    }
    steps += value
    await scheduler.wait(1)
    if (steps - reported < REPORT_STEPS) continue
    reported = steps
    // A report that fails is not worth a wait, since the next one says more.
    const isWanted = await object()
      .reportOnJob(claim, { type: 'progress', steps })
      .catch((error: unknown) => isPassing(error) || Promise.reject(error))
    if (!isWanted) return null
  }
}

async function work(object: NewStub, claim: Claim): Promise<void> {
  const lease = await repeated(FEW_TRIES, () => object().leaseJob(claim))
  const report = lease && (await compute(object, claim, lease))
  if (report) await repeated(MANY_TRIES, () => object().reportOnJob(claim, report))
}

export async function consume(batch: MessageBatch<JobMessage>, env: Env): Promise<void> {
  for (const message of batch.messages) {
    const { tournamentId, jobId, from = 0 } = message.body
    const object: NewStub = () => tournamentObject(env, tournamentId)
    const claim = { jobId, from, consumer: crypto.randomUUID() }
    try {
      if (batch.queue === DEAD_LETTERS) await object().reportOnJob(claim, { type: 'dead-letter' })
      else await work(object, claim)
      message.ack()
    } catch (error) {
      logError('job-interrupted', { tournamentId, jobId }, error)
      // A dead letter would fail the job. Through a longer outage it is the object's alarm that sends it again.
      if (isPassing(error) && message.attempts >= MOST_DELIVERIES) message.ack()
      else message.retry({ delaySeconds: jittered(RETRY_SECONDS * message.attempts) })
      // If this fails too, the lease ends by itself.
      await object()
        .reportOnJob(claim, { type: 'interrupted' })
        .catch(() => {})
    }
  }
}
