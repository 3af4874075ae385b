import { createContext, createMemo, type JSX, Show, untrack, useContext } from 'solid-js'
import type { ApiError } from '../../schema/problems'
import { keptResults } from './kept-results'
import { createLiveTournament, type LiveTournament } from './live-tournament'
import { createReplica } from './replica'
import { follow } from './socket'

const TournamentContext = createContext<LiveTournament>()

export function useTournament(): LiveTournament {
  const live = useContext(TournamentContext)
  if (!live) throw new Error('useTournament needs a TournamentProvider around it')
  return live
}

interface TournamentProviderProps {
  id: string
  /** Names who is signed in, so that nobody sends another's results from a shared computer. */
  account: string
  loading?: JSX.Element
  /** Shown while the first load fails, and once the tournament is deleted or access to it has ended. */
  failed?: (error: ApiError) => JSX.Element
  children: JSX.Element
}

function Followed(props: TournamentProviderProps): JSX.Element {
  const id = untrack(() => props.id)
  const kept = keptResults(
    untrack(() => props.account),
    id,
  )
  const replica = createReplica(id)
  const connection = follow(id, replica)
  void replica.catchUp()
  const ready = createMemo(() => replica.copy() !== undefined && replica.error()?.code !== 'not-found')
  const Loaded = (): JSX.Element => {
    const live = createLiveTournament(id, replica, connection, kept)
    return <TournamentContext.Provider value={live}>{props.children}</TournamentContext.Provider>
  }
  const Unavailable = (): JSX.Element => (
    <Show when={replica.error()} keyed fallback={props.loading}>
      {(error) => props.failed?.(error)}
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
