import { type Accessor, createSignal } from 'solid-js'
import type { Tournament } from '../../core/model'
import { withChanges } from '../../schema/changes'
import type { Job } from '../../schema/contracts/job'
import type { StaffMessage, Update } from '../../schema/contracts/live'
import type { Place } from '../../schema/contracts/tournament'
import type { ApiError } from '../../schema/problems'
import { pause } from '../network/back-off'
import { request } from './request'
import { isTransient, keepTrying, withDeadline } from './retry'
import { share } from './share'

export interface Copy extends Place {
  readonly tournament: Tournament
  readonly revision: number
  readonly storedAt: string
  readonly job: Job | null
}

/** This browser's copy of a tournament. */
export interface Replica {
  readonly copy: Accessor<Copy | undefined>
  /** Why the latest attempt to catch up failed. */
  readonly error: Accessor<ApiError | undefined>
  /** That error, if it is one that passes. The replica then keeps trying by itself. */
  readonly trouble: Accessor<ApiError | undefined>
  hear(message: StaffMessage): void
  /** Fetches what the copy lacks. Resolves to false if that failed and is worth repeating. */
  catchUp(): Promise<boolean>
}

const FIRST_LOAD_MS = 120_000

/** `earlier` is shown if the first load finds no server. */
export function createReplica(id: string, earlier?: Copy): Replica {
  const [copy, setCopy] = createSignal<Copy>()
  const [error, setError] = createSignal<ApiError>()
  /** Ends when the request under way is answered, and any wait that the server asked for is over. */
  let fetching: Promise<unknown> = Promise.resolve()
  /** The request that waits for the one under way. It has not left yet, so it serves everyone who asks meanwhile. */
  let next: Promise<boolean> | undefined

  function apply(update: Update, { role, slug, status, club }: Place): void {
    const old = copy()?.tournament
    const tournament = share(old, withChanges(update.since === null ? undefined : old, update.changes))
    setCopy({
      tournament,
      revision: update.revision,
      storedAt: update.storedAt,
      job: update.job,
      role,
      slug,
      status,
      club,
    })
  }

  async function fetchMissing(): Promise<boolean> {
    const { revision: since, storedAt: sinceStoredAt } = copy() ?? {}
    const signal = withDeadline(since === undefined ? FIRST_LOAD_MS : undefined)
    const answer = await request('GET', '/tournaments/{id}/changes', {
      params: { id },
      query: { since, sinceStoredAt },
      signal,
    })
    setError(answer.ok ? undefined : answer.error)
    if (!answer.ok && isTransient(answer.error)) setCopy((present) => present ?? earlier)
    if (!answer.ok) return !isTransient(answer.error)
    const revision = copy()?.revision
    if (revision === since) apply(answer.value, answer.value)
    // The socket moved the copy meanwhile, but perhaps not far enough.
    else if (answer.value.revision > (revision ?? 0)) return fetchMissing()
    return true
  }

  function trouble(): ApiError | undefined {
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

  function hear(message: StaffMessage): void {
    const current = copy()
    if (message.type === 'progress') {
      if (current?.job?.id === message.job.id) setCopy({ ...current, job: message.job })
    } else if (current?.revision === message.since && current.storedAt === message.sinceStoredAt)
      apply(message, current)
    else if (current?.revision !== message.revision || current.storedAt !== message.storedAt) void catchUp()
  }

  keepTrying(trouble, catchUp)

  return { copy, error, trouble, hear, catchUp }
}
