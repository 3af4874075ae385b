import { createContext, createMemo, type JSX, onCleanup, Show, untrack, useContext } from 'solid-js'
import type { ApiError } from '../../schema/problems'
import { createLiveTournament, type LiveTournament } from './live-tournament'
import type { Outbox } from './outbox'
import { outboxOf } from './outboxes'
import { type Copy, createReplica } from './replica'
import { follow } from './socket'

const TournamentContext = createContext<LiveTournament>()

export function useTournament(): LiveTournament {
  const live = useContext(TournamentContext)
  if (!live) throw new Error('useTournament needs a TournamentProvider around it')
  return live
}

interface TournamentProviderProps {
  id: string
  /** Names who is signed in, so that nobody sends another's commands from a shared computer. */
  account: string
  loading?: JSX.Element
  /** Shown while the first load fails, and once the tournament is deleted or access to it has ended. */
  failed?: (error: ApiError, outbox: Outbox) => JSX.Element
  children: JSX.Element
}

/** The tournament that was open last, so that it opens again without a connection after a visit to the dashboard. */
let lastOpened: { outbox: Outbox; copy: Copy | undefined } | undefined

function Followed(props: TournamentProviderProps): JSX.Element {
  const id = untrack(() => props.id)
  const outbox = outboxOf(
    untrack(() => props.account),
    id,
  )
  outbox.resume()
  const replica = createReplica(id, lastOpened?.outbox === outbox ? lastOpened.copy : undefined)
  onCleanup(() => (lastOpened = { outbox, copy: replica.error()?.code === 'not-found' ? undefined : replica.copy() }))
  const connection = follow(id, replica)
  void replica.catchUp()
  const ready = createMemo(() => replica.copy() !== undefined && replica.error()?.code !== 'not-found')
  const Loaded = (): JSX.Element => {
    const live = createLiveTournament(id, replica, connection, outbox)
    return <TournamentContext.Provider value={live}>{props.children}</TournamentContext.Provider>
  }
  // A passing failure is drawn once, so that it is not read out again after each attempt.
  const failure = createMemo(replica.error, undefined, {
    equals: (one, other) => one?.code === other?.code && !!replica.trouble(),
  })
  const Unavailable = (): JSX.Element => (
    <Show when={failure()} keyed fallback={props.loading}>
      {(error) => props.failed?.(error, outbox)}
    </Show>
  )
  return (
    <Show when={ready()} fallback={<Unavailable />}>
      <Loaded />
    </Show>
  )
}

/** Shows its children once the tournament has loaded, and keeps it live for them. */
export function TournamentProvider(props: TournamentProviderProps): JSX.Element {
  return (
    <Show when={props.id} keyed>
      {(id) => <Followed {...props} id={id} />}
    </Show>
  )
}
