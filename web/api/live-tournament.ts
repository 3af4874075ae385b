import { type Accessor, createEffect, createMemo, on, untrack } from 'solid-js'
import type { CommandInput } from '../../core/commands'
import type { Tournament } from '../../core/model'
import { fail, ok } from '../../core/outcome'
import { nextSeed } from '../../core/tournament/next-seed'
import { NEED_THE_SERVER } from '../../core/waiting/need-the-server'
import { isPairing } from '../../core/waiting/own-boards'
import { isOpen } from '../../schema/job-status'
import { newKey, request } from '../network/request'
import { withDeadline } from '../network/retry'
import type { Copy } from '../outbox/copy'
import { type Held, settled } from '../outbox/outboxes'
import type { Replica } from '../outbox/replica'
import { isInLine, isOnScreen } from '../outbox/unsent'
import type { LiveTournament, Sent } from './context'
import type { Connection } from './socket'

/** Call it once the ledger has a copy. */
export function createLiveTournament(
  id: string,
  { ledger, outbox }: Held,
  replica: Replica,
  socket: Accessor<Connection>,
): LiveTournament {
  /** A page that is about to close still shows a tournament that has just left the device. */
  const copy = createMemo((last: Copy | undefined) => ledger.books().copy ?? (last as Copy))
  const tournament = createMemo((last: Tournament | undefined) => ledger.books().shown ?? (last as Tournament))

  const connection = createMemo((): Connection => {
    const cause = outbox.holdUp()?.cause
    return cause && cause !== 'checking' ? cause : socket()
  })
  const isCutOff = createMemo(() => !['live', 'connecting'].includes(connection()))

  /** The server pairs a large round that is on screen already once more for itself, which nobody here need watch. */
  const othersJob = createMemo(() =>
    isCutOff() || outbox.unsent().some((one) => isInLine(one) && one.solved) ? null : copy().job,
  )
  const job = createMemo(() => {
    const here = outbox.pairingHere()
    return here ? ({ round: here.round, steps: here.steps, status: 'working', error: null } as const) : othersJob()
  })

  const refresh = async (): Promise<void> => void (await replica.catchUp())

  async function dismissJob(): Promise<Sent> {
    const [here, queued] = [outbox.pairingHere(), othersJob()]
    if (here || !queued) return ok(here?.stop())
    const answer = await request('DELETE', '/tournaments/{id}/jobs/{job}', { params: { id, job: queued.id } })
    if (answer.ok) await refresh()
    return answer
  }

  async function sendToServer(body: CommandInput): Promise<Sent> {
    if (untrack(isCutOff) || !(await settled({ outbox }))) return fail({ code: 'needs-the-server' })
    const options = { params: { id }, body, key: newKey(), signal: withDeadline() }
    const answer = await request('POST', '/tournaments/{id}/commands', options)
    // If only the answer was lost, this shows the receipt.
    await refresh()
    return answer.ok ? ok(undefined) : answer
  }

  async function send(command: CommandInput): Promise<Sent> {
    if (NEED_THE_SERVER.includes(command.type)) return sendToServer(command)
    const running = untrack(job)
    if (isPairing(command) && running && isOpen(running))
      return fail({ code: 'pairing-in-progress', round: running.round })
    return outbox.post(command)
  }

  // Catching up shows the page that its session or its role has ended.
  createEffect(on(outbox.stoppedBy, (error) => error && void replica.catchUp(), { defer: true }))

  return {
    id,
    tournament,
    confirmed: createMemo(() => copy().tournament),
    revision: createMemo(() => copy().revision),
    role: createMemo(() => copy().role),
    slug: createMemo(() => copy().slug),
    isArchived: createMemo(() => copy().status === 'archived'),
    club: createMemo(() => copy().club),
    nextSeed: () => nextSeed(copy().lotSecret, tournament()),
    job,
    dismissJob,
    connection,
    isCutOff,
    isAhead: createMemo(() => outbox.unsent().some(isOnScreen)),
    settled: () => settled({ outbox }),
    outbox,
    send,
    refresh,
  }
}
