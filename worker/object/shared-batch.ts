import { fail, type Outcome, ok } from '../../core/outcome'
import type { Failure } from '../../schema/problems'
import type { Sender } from '../base/actor'
import type { Statement } from '../base/database'
import { rootCause } from '../base/log'
import type { Answer } from '../store/answers'
import type { Change } from '../store/change'
import type { Staged } from '../store/commit'
import type { Stored } from '../store/stored'

/** Requests that wait behind a commit share the next batch, so a far database slows each of them but not their rate. */

/** With up to four statements each, a batch stays far below the 1,000 queries that Cloudflare allows a request. */
const MOST_IN_A_BATCH = 50

/**
 * A phone sends its next result as soon as the last is answered, which makes it ready just after the next batch but one
 * has left. So a batch waits this long for requests that have arrived and are not ready yet.
 */
const LINGER_MS = 30

/** What one request adds to a batch. */
interface Share {
  readonly sender: Sender
  readonly outcome: Outcome<Change, Failure>
  /** These run last, so what they find belongs to the tournament as the whole batch leaves it. */
  readonly reads?: readonly Statement[]
}

export interface Shared {
  readonly answer: Answer
  readonly stored: Stored
  readonly found: readonly unknown[]
}

/**
 * Gets the tournament with the earlier requests of the batch applied. D1 does not hold those yet, so a plan must not read
 * the tournament's rows. A failure is answered at once, and not kept. A plan may be called more than once.
 */
export type Plan = (stored: Stored) => Outcome<Share, Failure> | Promise<Outcome<Share, Failure>>

export interface Waiting {
  /** Settles once the plan needs no more trips to D1. It never rejects. */
  readonly ready: Promise<unknown>
  isReady: boolean
  readonly plan: Plan
  resolve(shared: Outcome<Shared, Failure>): void
  reject(error: unknown): void
}

interface Committer {
  stage(before: Stored, sender: Sender, outcome: Outcome<Change, Failure>): Staged
  store(staged: readonly [Staged, ...Staged[]], reads: readonly Statement[]): Promise<readonly unknown[]>
}

interface Member {
  readonly request: Waiting
  readonly staged: Staged
  readonly reads: readonly Statement[]
}

/** D1 has certainly stored nothing of a batch that fails so. A repeated request does, as its key is taken. */
export const brokeConstraint = (error: unknown): boolean => rootCause(error).message.includes('SQLITE_CONSTRAINT')

/** Takes the requests that are ready from the front of the queue, and stages each on top of the one before. */
async function gather(writer: Committer, stored: Stored, queue: Waiting[]): Promise<Member[]> {
  const members: Member[] = []
  for (let request = queue[0]; request?.isReady && members.length < MOST_IN_A_BATCH; request = queue[0]) {
    queue.shift()
    try {
      const before = members.at(-1)?.staged.after ?? stored
      const share = await request.plan(before)
      if (!share.ok) {
        request.resolve(share)
        continue
      }
      const { sender, outcome, reads = [] } = share.value
      const staged = writer.stage(before, sender, outcome)
      members.push({ request, staged, reads })
      // A restore point is a copy of the whole tournament, and many of them at once would fill the memory.
      if (staged.change.restorePoint) break
    } catch (error) {
      request.reject(error)
    }
  }
  return members
}

/** Commits and answers some requests from the front of the queue. Gives those to try again, as two smaller queues. */
async function commitSome(writer: Committer, stored: Stored, queue: Waiting[]): Promise<Waiting[][]> {
  if (queue.some(({ isReady }) => !isReady)) {
    await Promise.race([Promise.all(queue.map(({ ready }) => ready)), scheduler.wait(LINGER_MS)])
  }
  const members = await gather(writer, stored, queue)
  const [first, ...others] = members.map(({ staged }) => staged)
  if (!first) return []
  const requests = members.map(({ request }) => request)
  try {
    const allReads = members.flatMap(({ reads }) => reads)
    const found = [...(await writer.store([first, ...others], allReads))]
    const { after } = others.at(-1) ?? first
    for (const { request, staged, reads } of members) {
      request.resolve(ok({ answer: staged.answer, stored: after, found: found.splice(0, reads.length) }))
    }
  } catch (error) {
    // Halving finds the request that broke the constraint, and lets the others through.
    if (others.length > 0 && brokeConstraint(error)) return [requests.splice(0, requests.length >> 1), requests]
    for (const request of requests) request.reject(error)
  }
  return []
}

/** Answers every request in the queue, in order, also those that join it meanwhile. */
export async function commitAll(
  writer: Committer,
  load: () => Promise<Stored | null>,
  queue: Waiting[],
): Promise<void> {
  while (queue[0]) {
    try {
      const [stored] = await Promise.all([load(), queue[0].ready])
      if (!stored) queue.shift()?.resolve(fail({ code: 'not-found' }))
      else for (const half of await commitSome(writer, stored, queue)) await commitAll(writer, load, half)
    } catch (error) {
      for (const request of queue.splice(0)) request.reject(error)
    }
  }
}
