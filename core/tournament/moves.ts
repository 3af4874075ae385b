import type { Departure, Moves, ParticipantId, Player, Team, Tournament, Traveller } from '../model'

export const withMoves = (tournament: Tournament, changes: Partial<Moves>): Tournament => ({
  ...tournament,
  moves: { ...tournament.moves, ...changes },
})

export const departureOf = ({ moves }: Tournament, id: ParticipantId): Departure | undefined =>
  moves.departures.find((departure) => departure.id === id)

/** Those who are still here. Someone who moved after being paired is on the list only for the sake of that round. */
export function stayersAmong<Entrant extends Player | Team>(
  { moves }: Tournament,
  entrants: readonly Entrant[],
): Entrant[] {
  const departed = new Set(moves.departures.map(({ id }) => id))
  return entrants.filter(({ id, status }) => status !== 'withdrawn' || !departed.has(id))
}

export const isOnTheWay = ({ moves }: Tournament, { move }: Departure): boolean =>
  moves.open.some(({ id }) => id === move)

/** Those whom neither section could take, as when both have paired a round robin. They wait for the arbiter. */
export const strandedIn = (tournament: Tournament): Departure[] =>
  tournament.moves.departures.filter((departure) => departure.traveller && !isOnTheWay(tournament, departure))

export const travellersIn = (departures: readonly Departure[]): Traveller[] =>
  departures.flatMap(({ traveller }) => traveller ?? [])

export const entrantsAmong = (travellers: readonly Traveller[]): (Player | Team)[] =>
  travellers.flatMap(({ player, team }) => player ?? team ?? [])

/** Who is named in a sentence about a move: a team stands for its players. */
export function namesAmong(travellers: readonly Traveller[]): string[] {
  const inTeams = new Set<ParticipantId>(travellers.flatMap(({ team }) => team?.roster ?? []))
  return entrantsAmong(travellers).flatMap(({ id, name }) => (inTeams.has(id) ? [] : name))
}

/**
 * A copy must send nobody to a tournament that a file merely names, and needs no names of those who have gone. Whoever
 * was on the way may have arrived there, so they are left stranded, for the arbiter to take back or remove.
 */
export const withMovesOfCopy = (tournament: Tournament): Tournament =>
  withMoves(tournament, {
    departures: tournament.moves.departures.filter(({ traveller }) => traveller),
    arrivals: [],
    open: [],
  })
