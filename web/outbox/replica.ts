import { type Accessor, createEffect, createSignal, untrack } from 'solid-js'
import type { CatchUp, Since, StaffMessage } from '../../schema/contracts/live'
import type { ApiError } from '../../schema/problems'
import { pause } from '../network/back-off'
import { eitherSignal } from '../network/either-signal'
import type { Answer } from '../network/request'
import { isTransient, keepTrying, PATIENCE_MS, withDeadline } from '../network/retry'
import { afterStep, stepOf } from './copy'
import { awaitsVerdict } from './dependence'
import type { Books, Entry, Ledger } from './ledger'

/**
 * Keeps the ledger's copy up with the server. While commands await their verdict it leaves the copy alone: the verdict
 * then brings the changes, and says which of the commands are among them.
 */
export interface Replica {
  /** Whether the server has been asked once, with or without success. */
  readonly hasAsked: Accessor<boolean>
  /** Why the latest attempt to catch up failed. One that hangs counts as `offline`. */
  readonly error: Accessor<ApiError | undefined>
  /** That error, if it is one that passes. The replica then keeps trying by itself. */
  readonly trouble: Accessor<ApiError | undefined>
  hear(message: StaffMessage): void
  /** Fetches what the copy lacks. Resolves to false if that failed and is worth repeating. */
  catchUp(): Promise<boolean>
  /** The same, giving up a request that hangs. */
  hurry(): void
}

export type Ask = (since: Since, signal: AbortSignal) => Promise<Answer<CatchUp>>

/** The first answer may be the whole of a large tournament. */
const FIRST_LOAD_MS = 120_000

export function createReplica(ledger: Ledger, ask: Ask): Replica {
  const [error, setError] = createSignal<ApiError>()
  const [hasAsked, setAsked] = createSignal(false)
  const [isOverdue, setOverdue] = createSignal(false)
  /** The latest revision that was heard of and not applied. */
  const [missed, setMissed] = createSignal(0)
  /** Ends when the request under way is answered, and any wait that the server asked for is over. */
  let fetching: Promise<unknown> = Promise.resolve()
  /** The request that waits for the one under way. It has not left yet, so it serves everyone who asks meanwhile. */
  let next: Promise<boolean> | undefined
  let request = new AbortController()

  async function fetchMissing(): Promise<boolean> {
    await ledger.refresh()
    const { revision: since, storedAt: sinceStoredAt } = untrack(ledger.books).copy ?? {}
    request = new AbortController()
    const patience = setTimeout(() => setOverdue(true), PATIENCE_MS)
    const deadline = withDeadline(untrack(hasAsked) && since !== undefined ? undefined : FIRST_LOAD_MS)
    const answer = await ask({ since, sinceStoredAt }, eitherSignal(request.signal, deadline))
    clearTimeout(patience)
    // This comes first, or a copy that arrives while the tournament still counts as gone would be thrown away.
    setError(answer.ok ? undefined : answer.error)
    if (answer.ok) {
      const step = stepOf(answer.value)
      await ledger.refresh(({ copy, unsent, shown }) => {
        const isFree = !copy || (copy.revision === since && !awaitsVerdict(unsent))
        if (isFree) return { copy: afterStep(copy, step, shown) }
        setMissed((revision) => Math.max(revision, step.revision))
        return undefined
      })
    }
    // A tournament that has been on screen must open again without a network.
    if (!untrack(hasAsked)) await ledger.saved()
    setOverdue(false)
    setAsked(true)
    return answer.ok || !isTransient(answer.error)
  }

  function failure(): ApiError | undefined {
    const latest = error()
    return latest && isTransient(latest) ? latest : undefined
  }

  async function stayAway(): Promise<void> {
    const retryAfterMs = error()?.retryAfterMs
    if (retryAfterMs) await pause(retryAfterMs)
  }

  function catchUp(): Promise<boolean> {
    function start(): Promise<boolean> {
      next = undefined
      return fetchMissing()
    }
    if (next) return next
    next = fetching.then(start, start)
    fetching = next.then(stayAway)
    return next
  }

  function heard(message: StaffMessage, { copy, unsent, shown }: Books): Entry | undefined {
    if (message.type === 'progress') {
      return copy?.job?.id === message.job.id ? { copy: { ...copy, job: message.job } } : undefined
    }
    const { type: _, sinceStoredAt, ...update } = message
    if (copy?.revision === update.revision && copy.storedAt === update.storedAt) return undefined
    if (awaitsVerdict(unsent)) return void setMissed((revision) => Math.max(revision, update.revision))
    if (copy?.revision !== update.since || copy.storedAt !== sinceStoredAt) return void catchUp()
    const { tournament: _old, ...facts } = copy
    return { copy: afterStep(copy, { ...facts, ...update }, shown) }
  }

  keepTrying(failure, catchUp)

  createEffect(() => {
    const { copy, unsent } = ledger.books()
    if (missed() === 0 || awaitsVerdict(unsent)) return
    if (missed() > (copy?.revision ?? 0)) void catchUp()
    setMissed(0)
  })

  const hanging: ApiError = { code: 'offline' }
  const orHanging = (found: ApiError | undefined): ApiError | undefined =>
    found ?? (isOverdue() && ledger.books().copy ? hanging : undefined)

  return {
    hasAsked,
    error: () => orHanging(error()),
    trouble: () => orHanging(failure()),
    hear: (message) => void ledger.refresh((books) => heard(message, books)),
    catchUp,
    hurry() {
      if (untrack(isOverdue) && untrack(ledger.books).copy) request.abort()
      void catchUp()
    },
  }
}
