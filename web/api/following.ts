import { type Accessor, createEffect, createMemo, createSignal, on, onCleanup } from 'solid-js'
import type { ApiError } from '../../schema/problems'
import { preparePairing } from '../background/pairing'
import { noteOpened } from '../device/upkeep'
import { request } from '../network/request'
import type { Outbox } from '../outbox/outbox'
import { type Account, heldFor } from '../outbox/outboxes'
import { createReplica } from '../outbox/replica'
import type { LiveTournament } from './context'
import { createLiveTournament } from './live-tournament'
import { follow } from './socket'

/** The device's copy waits this long for the server, so that a working connection never shows or prints an old one. */
const HEAD_START_MS = 2_000

export interface Following {
  /** Undefined until it has loaded, and once it is deleted or access to it has ended. */
  readonly live: Accessor<LiveTournament | undefined>
  /** Why the latest attempt to reach it failed. */
  readonly error: Accessor<ApiError | undefined>
  readonly outbox: Outbox
}

/** Loads a tournament, and keeps it live for as long as the calling component is mounted. */
export function followTournament(id: string, account: Account): Following {
  const held = heldFor(account, id)
  const { ledger, outbox } = held
  held.pages++
  const [hasWaited, setWaited] = createSignal(false)
  const headStart = setTimeout(setWaited, HEAD_START_MS, true)
  onCleanup(() => {
    held.pages--
    clearTimeout(headStart)
  })

  const replica = createReplica(ledger, (query, signal) =>
    request('GET', '/tournaments/{id}/changes', { params: { id }, query, signal }),
  )
  const connection = follow(id, replica, outbox.hurry)
  void ledger.refresh().then(outbox.go)
  void replica.catchUp()
  preparePairing()

  const isGone = createMemo(() => replica.error()?.code === 'not-found')
  const hasCopy = createMemo(() => !!ledger.books().copy)
  // Commands that could not go up still need the copy, for their backup.
  createEffect(() => {
    if (isGone() && hasCopy() && outbox.unsent().length === 0) void ledger.change(() => ({ copy: undefined }))
  })
  createEffect(() => hasCopy() && void noteOpened(account.id, id))

  const isReady = createMemo(() => hasCopy() && !isGone() && (replica.hasAsked() || hasWaited()))
  const live = createMemo(
    on(isReady, (ready) => (ready ? createLiveTournament(id, held, replica, connection) : undefined)),
  )
  return { live, error: replica.error, outbox }
}
