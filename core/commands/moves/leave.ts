import type { Refusal } from '../../facts/refusals'
import type { Warning } from '../../facts/warnings'
import type { Departure, OpenMove, ParticipantId, Player, Team, Tournament, Traveller } from '../../model'
import { fail, type Outcome, ok } from '../../outcome'
import { hasFixedSchedule, isTeamEvent } from '../../systems/traits'
import { absencesOf } from '../../tournament/attendance'
import { wasPlayed } from '../../tournament/boards'
import { type Accepted, accept } from '../../tournament/decision'
import {
  departureOf,
  entrantsAmong,
  namesAmong,
  stayersAmong,
  strandedIn,
  travellersIn,
  withMoves,
} from '../../tournament/moves'
import { seatOf } from '../../tournament/seating'
import { teamsByPlayer, withTeam } from '../../tournament/teams'
import { playerOf, playersAndTeams, withPlayer } from '../../tournament/update'
import { firstRoundPaired, playersAreFixed } from '../players/entry'
import { withoutTracesOf } from '../players/remove'
import { firstRoundOfTeam, whyNotRemoveTeam, withoutTeam } from '../teams/entry'

/** The half of a move that takes people out of their section. */

export function asTraveller(tournament: Tournament, entrant: Player | Team): Traveller {
  if ('roster' in entrant) return { player: null, team: entrant, categories: [], byes: [], restrictions: [] }
  const { categories, restrictions } = tournament.settings
  return {
    player: entrant,
    team: null,
    categories: entrant.categories.flatMap((id) => categories.find((category) => category.id === id)?.name ?? []),
    byes: absencesOf(tournament, entrant).filter(({ round }) => round <= tournament.rounds.length),
    restrictions: restrictions.filter(({ who }) => who.kind === 'players' && who.players.includes(entrant.id)),
  }
}

export const firstRoundOf = (tournament: Tournament, entrant: Player | Team): number | undefined =>
  'roster' in entrant ? firstRoundOfTeam(tournament, entrant.id) : firstRoundPaired(tournament, entrant.id)

/** Someone who was paired stays on that round's record, as withdrawn. A schedule or a team's match needs all its players. */
export function staysAsWithdrawn(tournament: Tournament, entrant: Player | Team): boolean {
  const { settings, rounds } = tournament
  if ('roster' in entrant || isTeamEvent(settings) || hasFixedSchedule(settings)) return false
  const hasPlayed = rounds.some((round) => {
    const seat = seatOf(round, entrant.id)
    return seat && wasPlayed(seat.board)
  })
  return !hasPlayed && firstRoundPaired(tournament, entrant.id) !== undefined
}

/** Why they cannot be taken off the list. */
export function whyNotLeave(tournament: Tournament, entrants: readonly (Player | Team)[]): Refusal | null {
  const paired = entrants.flatMap((entrant) => {
    const round = firstRoundOf(tournament, entrant)
    return round ? { round, entrant } : []
  })
  if (paired.length > 0) {
    const names = namesAmong(paired.map(({ entrant }) => asTraveller(tournament, entrant)))
    return { code: 'paired-cannot-move', names, round: Math.min(...paired.map(({ round }) => round)) }
  }
  if (entrants.length > 0 && playersAreFixed(tournament)) return { code: 'field-is-closed' }
  const teams = entrants.filter((entrant) => 'roster' in entrant)
  return teams.map((team) => whyNotRemoveTeam(tournament, team)).find((refusal) => refusal !== null) ?? null
}

function whyUnknown(tournament: Tournament, id: ParticipantId): Refusal {
  const departure = departureOf(tournament, id)
  if (departure) return { code: 'has-moved', name: departure.name, section: departure.section }
  return { code: id.startsWith('t') ? 'no-such-team' : 'no-such-player' }
}

/** Those with these ids, and the players of the teams among them, if all of them are free to go. */
export function travellersOf(tournament: Tournament, ids: readonly ParticipantId[]): Outcome<Traveller[], Refusal> {
  const stranded = travellersIn(strandedIn(tournament))
  const here = stayersAmong(tournament, playersAndTeams(tournament))
  const everyone = [...here, ...entrantsAmong(stranded)]
  const known = new Set(everyone.map(({ id }) => id))
  const unknown = ids.find((id) => !known.has(id))
  if (unknown) return fail(whyUnknown(tournament, unknown))

  const teams = everyone.filter((entrant) => 'roster' in entrant)
  const going = new Set([...ids, ...teams.flatMap(({ id, roster }) => (ids.includes(id) ? roster : []))])
  const isGoing = ({ id }: Player | Team): boolean => going.has(id)
  const present = here.filter(isGoing)
  const refusal = whyNotLeave(
    tournament,
    present.filter((entrant) => !staysAsWithdrawn(tournament, entrant)),
  )
  if (refusal) return fail(refusal)
  for (const { id, name } of tournament.players.filter(isGoing)) {
    const team = teamsByPlayer(tournament.teams).get(id)
    if (team && !isGoing(team)) return fail({ code: 'moves-with-team', name, team: team.name })
  }
  return ok([
    ...present.map((entrant) => asTraveller(tournament, entrant)),
    ...stranded.filter((traveller) => entrantsAmong([traveller]).some(isGoing)),
  ])
}

export const without = (tournament: Tournament, entrant: Player | Team): Tournament =>
  'roster' in entrant ? withoutTeam(tournament, entrant.id) : withoutTracesOf(tournament, entrant.id)

export function withdrawn(tournament: Tournament, entrant: Player | Team): Tournament {
  if ('roster' in entrant) return withTeam(tournament, { ...entrant, status: 'withdrawn' })
  return withPlayer(tournament, { ...(playerOf(tournament, entrant.id) ?? entrant), status: 'withdrawn' })
}

/** Puts the travellers on record, in the place of any earlier departure of theirs. */
export function withDepartures(
  tournament: Tournament,
  travellers: readonly Traveller[],
  where: Pick<Departure, 'move' | 'to' | 'section'>,
): Tournament {
  const added = travellers.flatMap((traveller) =>
    entrantsAmong([traveller]).map(
      ({ id, name }): Departure => ({ id, name, ...where, arrivedAs: null, traveller, leftBehind: [] }),
    ),
  )
  const ids = new Set(added.map(({ id }) => id))
  const earlier = tournament.moves.departures.filter(({ id }) => !ids.has(id))
  return withMoves(tournament, { departures: [...earlier, ...added] })
}

export function depart(
  tournament: Tournament,
  travellers: readonly Traveller[],
  move: OpenMove,
  to: { readonly id: string; readonly label: string },
): Accepted {
  const entrants = entrantsAmong(travellers)
  const paired = entrants.filter((entrant) => staysAsWithdrawn(tournament, entrant))
  const emptied = entrants.reduce(
    (each, entrant) => (paired.includes(entrant) ? withdrawn : without)(each, entrant),
    tournament,
  )
  const names = paired.map(({ name }) => name)
  const warnings: Warning[] = names.length > 0 ? [{ code: 'move-withdraws-paired', names, section: move.from }] : []
  const recorded = withDepartures(emptied, travellers, { move: move.id, to: to.id, section: to.label })
  return accept(
    withMoves(recorded, { open: [...tournament.moves.open, move] }),
    {
      kind: 'moved-away',
      names: namesAmong(travellers),
      section: to.label,
      players: travellers.flatMap(({ player }) => player?.id ?? []),
    },
    { warnings },
  )
}
