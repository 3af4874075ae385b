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

/** With up to five statements each, a batch stays far below the 1,000 queries that Cloudflare allows a request. */
const MOST_IN_A_BATCH = 50

/** What one request adds to a batch. */
interface Share {
  readonly sender: Sender
  readonly outcome: Outcome<Change, Failure>
  /** These run last, so what they find belongs to the tournament as the whole batch leaves it. */
  readonly reads?: readonly Statement[]
  /** The request's next change. It is left out if the batch has no room for it, or if its plan fails. */
  readonly next?: Plan | undefined
}

export interface Shared {
  readonly answer: Answer
  /** The answers to its next changes, as far as they were stored. */
  readonly following: readonly Answer[]
  readonly stored: Stored
  readonly found: readonly unknown[]
}

/**
 * Gets the tournament with the earlier requests of the batch applied. D1 does not hold those yet, so a plan must not read
 * the tournament's rows. A failure is answered at once, and not kept.
 */
export type Plan = (stored: Stored) => Outcome<Share, Failure> | Promise<Outcome<Share, Failure>>

export interface Waiting {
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
  readonly staged: readonly [Staged, ...Staged[]]
  readonly reads: readonly Statement[]
}

/** D1 has certainly stored nothing of a batch that fails so. */
export const brokeConstraint = (error: unknown): boolean => rootCause(error).message.includes('SQLITE_CONSTRAINT')

/**
 * A repeated request is not looked for first, as that would cost every request a trip. Its key breaks the whole batch
 * instead. Each member then tries again, looking first, and alone if it meets a second broken batch.
 */
export async function throughBrokenBatches<Value>(
  attempt: (how: { mayBeRepeat: boolean; isAlone: boolean }) => Promise<Value>,
): Promise<Value> {
  for (let broken = 0; ; broken++) {
    try {
      return await attempt({ mayBeRepeat: broken > 0, isAlone: broken > 1 })
    } catch (error) {
      // Even alone it can break once more, if its twin was stored just after it looked.
      if (broken > 2 || !brokeConstraint(error)) throw error
    }
  }
}

/** A restore point is a copy of the whole tournament, and many of them at once would fill the memory. */
const isFull = (batch: readonly Staged[]): boolean =>
  batch.length === MOST_IN_A_BATCH || !!batch.at(-1)?.change.restorePoint

/** Stages a request's changes on top of the batch so far, and adds them to it. */
async function join(writer: Committer, stored: Stored, batch: Staged[], request: Waiting): Promise<Member | undefined> {
  const top = (): Stored => batch.at(-1)?.after ?? stored
  const first = await request.plan(top())
  if (!first.ok) return void request.resolve(first)
  const staged: [Staged, ...Staged[]] = [writer.stage(top(), first.value.sender, first.value.outcome)]
  batch.push(staged[0])
  try {
    for (let { next } = first.value; next && !isFull(batch); ) {
      const share = await next(top())
      if (!share.ok) break
      const one = writer.stage(top(), share.value.sender, share.value.outcome)
      staged.push(one)
      batch.push(one)
      next = share.value.next
    }
  } catch {
    // The change that throws will be the first of its sender's next request, which then fails with the error.
  }
  return { request, staged, reads: first.value.reads ?? [] }
}

/** Takes requests from the front of the queue until the batch is full. */
async function gather(writer: Committer, stored: Stored, queue: Waiting[]): Promise<Member[]> {
  const members: Member[] = []
  const batch: Staged[] = []
  for (let request = queue.shift(); request; request = isFull(batch) ? undefined : queue.shift()) {
    const member = await join(writer, stored, batch, request).catch(request.reject)
    if (member) members.push(member)
  }
  return members
}

/** Commits and answers one batch of requests from the front of the queue. */
export async function commitSome(writer: Committer, stored: Stored | null, queue: Waiting[]): Promise<void> {
  if (!stored) return queue.shift()?.resolve(fail({ code: 'not-found' }))
  const members = await gather(writer, stored, queue)
  const [first, ...others] = members.flatMap(({ staged }) => staged)
  if (!first) return
  try {
    const allReads = members.flatMap(({ reads }) => reads)
    const found = [...(await writer.store([first, ...others], allReads))]
    const { after } = others.at(-1) ?? first
    for (const {
      request,
      staged: [{ answer }, ...later],
      reads,
    } of members) {
      const following = later.map((each) => each.answer)
      request.resolve(ok({ answer, following, stored: after, found: found.splice(0, reads.length) }))
    }
  } catch (error) {
    for (const { request } of members) request.reject(error)
  }
}
