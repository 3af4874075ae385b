import { createEffect, createMemo, createSignal, type JSX, on, onCleanup, Show, untrack } from 'solid-js'
import type { ApiError } from '../../schema/problems'
import { preparePairing } from '../background/pairing'
import { noteOpened } from '../device/upkeep'
import { request } from '../network/request'
import type { Outbox } from '../outbox/outbox'
import { type Account, heldFor } from '../outbox/outboxes'
import { createReplica } from '../outbox/replica'
import { TournamentContext } from './context'
import { createLiveTournament } from './live-tournament'
import { follow } from './socket'

interface TournamentProviderProps {
  id: string
  /** Who is signed in, so that nobody sees or sends another's commands on a shared computer. */
  account: Account | null | undefined
  loading?: JSX.Element
  /** Shown while a first load fails, and once the tournament is deleted or access to it has ended. */
  failed?: (error: ApiError, outbox: Outbox) => JSX.Element
  /** Called after each attempt that fails meanwhile. */
  onFailure?: (error: ApiError) => void
  children: JSX.Element
}

/** The device's copy waits this long for the server, so that a working connection never shows or prints an old one. */
const HEAD_START_MS = 2_000

function Followed(props: TournamentProviderProps & { account: Account }): JSX.Element {
  const [id, account] = untrack(() => [props.id, props.account] as const)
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

  const Loaded = (): JSX.Element => {
    const live = createLiveTournament(id, held, replica, connection)
    return <TournamentContext.Provider value={live}>{props.children}</TournamentContext.Provider>
  }
  // A failure is drawn once, so that an attempt neither has it read out again nor closes what the arbiter has opened.
  const failure = createMemo(replica.error, undefined, { equals: (one, other) => one?.code === other?.code })
  function Unavailable(): JSX.Element {
    createEffect(on(replica.error, (error) => error && props.onFailure?.(error)))
    return (
      <Show when={failure()} keyed fallback={props.loading}>
        {(error) => props.failed?.(error, outbox)}
      </Show>
    )
  }
  return (
    <Show when={hasCopy() && !isGone() && (replica.hasAsked() || hasWaited())} fallback={<Unavailable />}>
      <Loaded />
    </Show>
  )
}

/** Shows its children once the tournament has loaded, and keeps it live for them. */
export function TournamentProvider(props: TournamentProviderProps): JSX.Element {
  return (
    <Show when={props.account && props.id} keyed>
      {(id) => <Followed {...props} id={id} account={props.account as Account} />}
    </Show>
  )
}
