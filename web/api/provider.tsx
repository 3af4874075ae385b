import { createEffect, createMemo, type JSX, on, Show, untrack } from 'solid-js'
import type { ApiError } from '../../schema/problems'
import type { Outbox } from '../outbox/outbox'
import type { Account } from '../outbox/outboxes'
import { TournamentContext } from './context'
import { followTournament } from './following'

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

function Followed(props: TournamentProviderProps & { account: Account }): JSX.Element {
  const { live, error, outbox } = untrack(() => followTournament(props.id, props.account))
  // A failure is drawn once, so that an attempt neither has it read out again nor closes what the arbiter has opened.
  const failure = createMemo(error, undefined, { equals: (one, other) => one?.code === other?.code })
  function Unavailable(): JSX.Element {
    createEffect(on(error, (latest) => latest && props.onFailure?.(latest)))
    return (
      <Show when={failure()} keyed fallback={props.loading}>
        {(shown) => props.failed?.(shown, outbox)}
      </Show>
    )
  }
  return (
    <Show when={live()} keyed fallback={<Unavailable />}>
      {(loaded) => <TournamentContext.Provider value={loaded}>{props.children}</TournamentContext.Provider>}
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
