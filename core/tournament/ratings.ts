import type { PlayerDetails, RatingChoice } from '../model'

function listedRating({ fideRating, nationalRating }: PlayerDetails, choice: RatingChoice): number | null {
  switch (choice) {
    case 'fide':
      return fideRating
    case 'national':
      return nationalRating
    case 'fide-else-national':
      return fideRating ?? nationalRating
    case 'national-else-fide':
      return nationalRating ?? fideRating
    case 'highest':
    case 'lowest': {
      if (fideRating === null || nationalRating === null) return fideRating ?? nationalRating
      return choice === 'highest' ? Math.max(fideRating, nationalRating) : Math.min(fideRating, nationalRating)
    }
    case 'typed':
      return null
  }
}

/** The measure of strength of C.04.2 2.1. Null for an unrated player. */
export const tournamentRating = (player: PlayerDetails, choice: RatingChoice): number | null =>
  listedRating(player, choice) ?? player.estimatedRating

/** An estimate only places a newcomer in the field, and makes nobody rated, unless the event goes by estimates alone. */
export const heldRating = (player: PlayerDetails, choice: RatingChoice): number | null =>
  choice === 'typed' ? (listedRating(player, 'highest') ?? player.estimatedRating) : listedRating(player, choice)

/** A table in which nobody has a rating leaves that column out. */
export const anyRated = (players: readonly PlayerDetails[], choice: RatingChoice): boolean =>
  players.some((player) => tournamentRating(player, choice) !== null)
