import { Navigate, useSearchParams } from '@solidjs/router'
import type { JSX } from 'solid-js'
import { isTeamEvent } from '../../core/systems/traits'
import { useTournament } from '../api'
import { applicable, useContributed } from '../frame/features'
import { tournamentPath } from '../frame/paths'

/**
 * A tournament opens on its players or teams, and on its pairings once a round is paired. Whoever comes from another
 * section stays on their tab, if this one has it for them.
 */
export function TournamentHome(): JSX.Element {
  const live = useTournament()
  const [query] = useSearchParams()
  const tabs = useContributed('tabs')
  function path(): string {
    const { settings, rounds } = live.tournament()
    const entries = isTeamEvent(settings) ? '/teams' : '/players'
    const kept = applicable(tabs, live).find((tab) => tab.path === `/${query.tab}`)
    return kept?.path ?? (rounds.length > 0 ? '/pairings' : entries)
  }
  return <Navigate href={tournamentPath(live.id) + path()} />
}
