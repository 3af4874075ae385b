import { createExecutionContext, createMessageBatch, getQueueResult, runDurableObjectAlarm } from 'cloudflare:test'
import { env } from 'cloudflare:workers'
import { vi } from 'vitest'
import { finish } from '../../core/work'
import { LEASE_MS } from '../../worker/object/job-dispatch'
import { consume } from '../../worker/tournament/consumer'
import { JOBS } from '../../worker/tournament/features'
import { tournamentObject } from '../../worker/tournament/stub'

/** Gives the list in which the messages of these kinds of job land, for the test to deliver as it likes. */
export function catchMessages(...kinds) {
  const sent = []
  const queue = { send: async (message) => sent.push(message) }
  for (const kind of kinds) vi.spyOn(JOBS[kind], 'queue').mockReturnValue(queue)
  return sent
}

export async function deliver(body, { queue = 'roundcall-pairing', attempts = 1, bindings = env } = {}) {
  const batch = createMessageBatch(queue, [{ id: 'message', timestamp: new Date(), attempts, body }])
  await consume(batch, bindings)
  return getQueueResult(batch, createExecutionContext())
}

export const deliverDeadLetter = (body) => deliver(body, { queue: 'roundcall-dead-letters' })

/** As a single consumer would, in order, until none is left. */
export async function deliverAll(sent) {
  while (sent.length > 0) await deliver(sent.shift())
}

/** Moves the clock, which then stands still until `vi.useRealTimers()`. Gives whether an alarm was set. */
export function letLeaseEnd(id: string, milliseconds = LEASE_MS) {
  vi.setSystemTime(Date.now() + milliseconds)
  return runDurableObjectAlarm(env.TOURNAMENTS.getByName(id))
}

/** Takes the lease as a consumer does. Gives a function that does the work and hands it in. */
export async function lease({ tournamentId, jobId, from }) {
  const claim = { jobId, from, consumer: crypto.randomUUID() }
  const { kind, input } = await tournamentObject(env, tournamentId).leaseJob(claim)
  return () => {
    const parts = JOBS[kind].parts(input).map((part) => JSON.stringify(finish(part)))
    return tournamentObject(env, tournamentId).reportOnJob(claim, { type: 'parts', steps: 0, parts, isLast: true })
  }
}
