import type { Language } from '../../locales/languages'
import { byName } from '../alphabet'
import type { Player, Tournament } from '../model'
import { isTeamEvent } from '../systems/traits'
import { inPairingOrder, numbered } from '../tournament/numbers'
import { tournamentRating } from '../tournament/ratings'
import { teamOfPlayer } from '../tournament/teams'
import { affiliationKey } from './affiliations'

export const PLAYER_ORDERS = ['number', 'name', 'club', 'rating'] as const
export type PlayerOrder = (typeof PLAYER_ORDERS)[number]

/** In a team event a list shows the team where it would show the club. */
export const clubOrTeam = (tournament: Tournament, player: Player): string =>
  isTeamEvent(tournament.settings) ? (teamOfPlayer(tournament, player.id)?.name ?? '') : player.club

/** A club that is spelt in two ways is one club. Those without one come last. */
function byClub(tournament: Tournament, players: readonly Player[], language: Language): Player[] {
  const clubs = new Map<string, { name: string; members: Player[] }>()
  for (const player of players) {
    const name = clubOrTeam(tournament, player)
    const club = clubs.get(affiliationKey(name)) ?? { name, members: [] }
    club.members.push(player)
    clubs.set(affiliationKey(name), club)
  }
  return byName([...clubs.values()], language)
    .toSorted((one, other) => Number(one.name === '') - Number(other.name === ''))
    .flatMap(({ members }) => members)
}

/** Everyone who is entered, with the numbers that they have or that round 1 would give them. Equals go by name. */
export function playerList(tournament: Tournament, order: PlayerOrder, language: Language): Player[] {
  const byNumber = inPairingOrder(numbered(tournament))
  if (order === 'number') return byNumber
  const players = byName(byNumber, language)
  if (order === 'name') return players
  if (order === 'club') return byClub(tournament, players, language)
  const ratingOf = (player: Player): number => tournamentRating(player, tournament.settings.rating) ?? 0
  return players.sort((one, other) => ratingOf(other) - ratingOf(one))
}
