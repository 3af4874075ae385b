import { type Accessor, createEffect, createMemo, createRoot, on, untrack } from 'solid-js'
import type { CommandInput } from '../../core/commands'
import type { Tournament } from '../../core/model'
import { fail, ok } from '../../core/outcome'
import type { Role } from '../../core/tournament/decision'
import type { Job } from '../../schema/contracts/job'
import { isOpen } from '../../schema/job-status'
import type { ApiError } from '../../schema/problems'
import { backOff } from '../network/back-off'
import { isInLine, type Outbox } from './outbox'
import type { Copy, Replica } from './replica'
import { type Answer, request } from './request'
import { isTransient, withDeadline } from './retry'
import type { Connection } from './socket'

export type Sent = Answer<{ revision: number }>

export interface LiveTournament {
  readonly id: string
  /** Unchanged parts keep their identity from one revision to the next. */
  readonly tournament: Accessor<Tournament>
  readonly revision: Accessor<number>
  readonly role: Accessor<Role>
  readonly slug: Accessor<string>
  readonly isArchived: Accessor<boolean>
  /** The id of the club that it belongs to. */
  readonly club: Accessor<string | null>
  /** The pairing under way in the Queue, or the latest one if it failed. */
  readonly job: Accessor<Job | null>
  readonly connection: Accessor<Connection>
  /** Whether there is no connection, or one that hangs, or the server is failing. */
  readonly isCutOff: Accessor<boolean>
  /** Whether there are changes here that the server does not have yet. */
  readonly isAhead: Accessor<boolean>
  /** Resolves to true once the server has them all, or to false as soon as it cannot get them for now. */
  settled(): Promise<boolean>
  readonly outbox: Outbox
  /** Resolves once `tournament()` shows the change; for a queued pairing, once its job ends. */
  send(command: CommandInput, onWait?: () => void): Promise<Sent>
  /** Resolves once `tournament()` shows a change that was made through another route. */
  refresh(): Promise<void>
}

/** The socket's update leaves the server before a command's answer, but may arrive a little after it. */
const SOCKET_LAG_MS = 500

function until(condition: () => boolean, deadline?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    createRoot((dispose) => {
      function done(): void {
        dispose()
        resolve()
      }
      deadline?.addEventListener('abort', done)
      createEffect(() => condition() && done())
    })
  })
}

/** Call it once the replica has a copy. */
export function createLiveTournament(
  id: string,
  replica: Replica,
  connection: Accessor<Connection>,
  outbox: Outbox,
): LiveTournament {
  const copy = (): Copy => replica.copy() as Copy

  async function reach(revision: number): Promise<void> {
    const isReached = (): boolean => copy().revision >= revision
    await until(() => isReached() || connection() !== 'live', withDeadline(SOCKET_LAG_MS))
    if (untrack(isReached) || (await replica.catchUp())) return
    // The replica keeps trying by itself.
    await until(() => isReached() || !replica.trouble())
  }

  async function outcomeOf(job: Job): Promise<Sent> {
    await until(() => copy().job?.id !== job.id || !isOpen(copy().job ?? job))
    for (let failures = 0; ; failures++) {
      const ended = await request('GET', '/tournaments/{id}/jobs/{job}', {
        params: { id, job: job.id },
        signal: withDeadline(),
      })
      if (ended.ok) {
        const { error } = ended.value
        if (!error) return ok({ revision: copy().revision })
        return fail<ApiError>(error)
      }
      if (!isTransient(ended.error)) return ended
      await backOff(failures, { retryAfterMs: ended.error.retryAfterMs })
    }
  }

  async function send(command: CommandInput, onWait?: () => void): Promise<Sent> {
    const answer = await outbox.post(command, onWait)
    if (!answer.ok) {
      // Catching up also shows the page that its session has ended.
      if (['stale', 'signed-out'].includes(answer.error.code)) await replica.catchUp()
      return answer
    }
    await reach(answer.value.revision)
    return 'job' in answer.value ? outcomeOf(answer.value.job) : answer
  }

  // The socket may still be down when a waiting command gets through.
  createEffect(on(outbox.savedLate, (saved) => saved.length > 0 && void replica.catchUp()))

  const tournament = createMemo(() => copy().tournament)
  const revision = createMemo(() => copy().revision)
  const role = createMemo(() => copy().role)
  const slug = createMemo(() => copy().slug)
  const isArchived = createMemo(() => copy().status === 'archived')
  const club = createMemo(() => copy().club)
  const job = createMemo(() => copy().job)
  const isCutOff = createMemo(() => !!outbox.holdUp() || !['live', 'connecting'].includes(connection()))
  const isAhead = createMemo(() => outbox.unsent().some(isInLine))
  return {
    isCutOff,
    isAhead,
    settled: () => until(() => isCutOff() || !isAhead()).then(() => !untrack(isAhead)),
    id,
    tournament,
    revision,
    role,
    slug,
    isArchived,
    club,
    job,
    connection: () => outbox.holdUp()?.cause ?? connection(),
    outbox,
    send,
    refresh: async () => void (await replica.catchUp()),
  }
}
