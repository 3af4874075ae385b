import { Navigate } from '@solidjs/router'
import type { JSX } from 'solid-js'
import { isTeamEvent } from '../../core/systems/traits'
import { useTournament } from '../api'

/** A tournament opens on its players or teams, and on its pairings once a round is paired. */
export function TournamentHome(): JSX.Element {
  const live = useTournament()
  const entries = (): string => (isTeamEvent(live.tournament().settings) ? 'teams' : 'players')
  return <Navigate href={`/tournaments/${live.id}/${live.tournament().rounds.length > 0 ? 'pairings' : entries()}`} />
}
