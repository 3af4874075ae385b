import type { Player, RatingChoice, Tournament } from '../../model'
import { traitsOf } from '../../systems/traits'
import { withoutNumbers } from '../../tournament/numbers'
import { tournamentRating } from '../../tournament/ratings'
import type { Warn } from '../findings'

/** The most usual first, since several often give the same order. */
const CHOICES: readonly RatingChoice[] = ['fide-else-national', 'national-else-fide', 'fide', 'national', 'highest']

/** How many players have a higher rating than the one above them. */
function stepsUp(players: readonly Player[], choice: RatingChoice): number {
  const ratings = players.map((player) => tournamentRating(player, choice) ?? 0)
  // A rating that nobody has would fit any order.
  if (!ratings.some((rating) => rating > 0)) return players.some(isRated) ? Number.POSITIVE_INFINITY : 0
  return ratings.filter((rating, index) => rating > (ratings[index - 1] ?? rating)).length
}

const isRated = (player: Player): boolean => tournamentRating(player, 'highest') !== null

/** The rating that the starting numbers follow, if there is one. A few late entries may stand behind the field. */
export function ratingBehindOrder(players: readonly Player[]): RatingChoice | undefined {
  const steps = CHOICES.map((choice) => stepsUp(players, choice))
  const fewest = Math.min(...steps)
  return fewest <= players.length / 10 ? CHOICES[steps.indexOf(fewest)] : undefined
}

/** Until round 1 a program may keep its players as they were entered, and those numbers would give a wrong pairing. */
export function withoutEntryOrder(tournament: Tournament, warn: Warn): Tournament {
  const { settings, players, rounds } = tournament
  const mustBeSorted = rounds.length === 0 && traitsOf(settings).numbersFollowRatings
  if (!mustBeSorted || stepsUp(players, settings.rating) === 0) return tournament
  warn({ code: 'numbers-left-out' })
  return withoutNumbers(tournament)
}
