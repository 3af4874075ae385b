import type { Player, PlayerId, Settings } from '../../model'
import type { PlayerRound } from '../../tournament/player-rounds'
import { expectedPercentage, GAME_PERCENTAGE } from './tables'

export interface RatedGame {
  readonly round: number
  /** Both as plain decimals. */
  readonly expected: number
  readonly change: number
}

/** An estimate: K depends on the player's history, and on the other games of the rating period. */
export interface RatingChange {
  readonly list: 'fide' | 'national'
  readonly rating: number
  readonly k: number
  readonly games: readonly RatedGame[]
  readonly score: number
  readonly expected: number
  readonly change: number
}

/** B.02 8.3.3. Without the player's own K, it goes as far as rating and age tell. */
function developmentCoefficient(player: Player, rating: number, games: number, firstDay: string | null): number {
  const junior =
    firstDay && player.birthDate && Number(firstDay.slice(0, 4)) - Number(player.birthDate.slice(0, 4)) <= 18
  let k = rating >= 2400 ? 10 : 20
  if (junior && rating < 2300) k = 40
  return Math.min(player.kFactor ?? k, Math.floor(700 / games))
}

/** B.02 8.3.1: below 2650, a difference beyond 400 counts as 400. */
function expectedAgainst(own: number, opponent: number): number {
  const lead = own - opponent
  return expectedPercentage(own >= 2650 ? lead : Math.max(-400, Math.min(400, lead)))
}

/** B.02 8.3 over the finished, rated games against opponents on the same list. Null if there are none. */
export function ratingChange(
  settings: Settings,
  players: ReadonlyMap<PlayerId, Player>,
  player: Player,
  history: readonly PlayerRound[],
): RatingChange | null {
  const national = player.nationalRating !== null && (settings.rating.startsWith('national') || !player.fideRating)
  const ratingOf = (each?: Player): number | null => (national ? each?.nationalRating : each?.fideRating) ?? null
  const rating = ratingOf(player)
  if (rating === null) return null

  const games = history.flatMap((scored, index) => {
    if (scored.kind !== 'game' || !scored.rated || !scored.result) return []
    const opponent = ratingOf(players.get(scored.opponent))
    if (opponent === null) return []
    return { round: index + 1, made: GAME_PERCENTAGE[scored.result], expected: expectedAgainst(rating, opponent) }
  })
  if (games.length === 0) return null

  const k = developmentCoefficient(player, rating, games.length, settings.schedule[0]?.date ?? null)
  const made = games.reduce((sum, game) => sum + game.made, 0)
  const expected = games.reduce((sum, game) => sum + game.expected, 0)
  return {
    list: national ? 'national' : 'fide',
    rating,
    k,
    games: games.map((game) => ({
      round: game.round,
      expected: game.expected / 100,
      change: (k * (game.made - game.expected)) / 100,
    })),
    score: made / 100,
    expected: expected / 100,
    change: (k * (made - expected)) / 100,
  }
}
