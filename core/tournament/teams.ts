import { rememberedPer } from '../maps'
import type { Player, PlayerId, Settings, Team, TeamId, TeamSettings, Tournament } from '../model'
import { tournamentRating } from './ratings'
import { playersById } from './update'

const UNRATED_COUNTS_AS = 1400

export const teamOf = (tournament: Tournament, id: TeamId): Team | undefined =>
  tournament.teams.find((team) => team.id === id)

export const teamNameOf = (tournament: Tournament, id: TeamId): string => teamOf(tournament, id)?.name ?? ''

export const teamOfPlayer = (tournament: Tournament, player: PlayerId): Team | undefined =>
  tournament.teams.find(({ roster }) => roster.includes(player))

export const teamsByPlayer = rememberedPer(
  (teams: readonly Team[]): ReadonlyMap<PlayerId, Team> =>
    new Map(teams.flatMap((team) => team.roster.map((player) => [player, team] as const))),
)

export const withTeam = (tournament: Tournament, team: Team): Tournament => ({
  ...tournament,
  teams: tournament.teams.map((other) => (other.id === team.id ? team : other)),
})

export const rosterOf = (team: Team, players: ReadonlyMap<PlayerId, Player>): Player[] =>
  team.roster.flatMap((id) => players.get(id) ?? [])

/** Each team's average over its best-rated players, one per board. A missing player counts as an unrated one. */
export function teamRatings(tournament: Tournament): Map<TeamId, number> {
  const { rating, team: match } = tournament.settings
  const players = playersById(tournament)
  const average = (team: Team): number => {
    const ratings = rosterOf(team, players).map((player) => tournamentRating(player, rating) ?? UNRATED_COUNTS_AS)
    const best = ratings.sort((one, other) => other - one).slice(0, match.boards)
    return best.reduce((sum, each) => sum + each, (match.boards - best.length) * UNRATED_COUNTS_AS) / match.boards
  }
  return new Map(tournament.teams.map((team) => [team.id, average(team)]))
}

/** Equal averages keep their order of entry. */
export function teamsByRating(tournament: Tournament): Team[] {
  const ratings = teamRatings(tournament)
  return tournament.teams.toSorted((one, other) => (ratings.get(other.id) ?? 0) - (ratings.get(one.id) ?? 0))
}

export const teamsAreNumbered = ({ teams }: Tournament): boolean =>
  teams.length > 0 && teams.every(({ pairingNumber }) => pairingNumber !== null)

/** By team number once there are numbers, and until then in the order that round 1 would give. */
export const teamsInOrder = (tournament: Tournament): Team[] =>
  teamsAreNumbered(tournament)
    ? tournament.teams.toSorted((one, other) => (one.pairingNumber ?? 0) - (other.pairingNumber ?? 0))
    : teamsByRating(tournament)

/** Numbers the teams from 1 in the given order (C.04.6 1.1.1). Those left out have no number. */
export function withTeamNumbers(tournament: Tournament, order: readonly Pick<Team, 'id'>[]): Tournament {
  const numbers = new Map(order.map(({ id }, index) => [id, index + 1]))
  const teams = tournament.teams.map((team) => {
    const pairingNumber = numbers.get(team.id) ?? null
    return pairingNumber === team.pairingNumber ? team : { ...team, pairingNumber }
  })
  return { ...tournament, teams }
}

export function playersWithoutTeam({ players, teams }: Tournament): Player[] {
  const placed = new Set(teams.flatMap(({ roster }) => roster))
  return players.filter(({ id }) => !placed.has(id))
}

/** The usual colours of the first-named team: White on the odd boards. */
export const alternatingColours = (boards: number): string => 'WB'.repeat(boards).slice(0, boards)

/** The pairing-allocated bye is worth a drawn match, unless the event's rules say otherwise. */
export const drawnMatch = ({ team, scoring }: Settings): NonNullable<TeamSettings['bye']> => ({
  matchPoints: team.matchPoints.draw,
  gamePoints: team.boards * scoring.draw,
})
