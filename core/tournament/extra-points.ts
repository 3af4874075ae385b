import type { ExtraPoints, Player, Settings } from '../model'
import type { Points } from '../model/points'
import { tournamentRating } from './ratings'

/** Of the bands that cover a rating, the tightest one applies. */
function bandPoints({ kind, bands }: ExtraPoints, rating: number): Points {
  const distance = (band: { rating: number }): number => Math.abs(band.rating - rating)
  const covering = bands.filter((band) => (kind === 'handicap' ? rating < band.rating : rating >= band.rating))
  return covering.sort((a, b) => distance(a) - distance(b))[0]?.points ?? 0
}

const extraPointsOf = (player: Player, settings: Settings, extra: ExtraPoints): Points =>
  player.extraPoints + bandPoints(extra, tournamentRating(player, settings.rating) ?? 0)

export function extraPointsInStandings(player: Player, settings: Settings): Points {
  const extra = settings.extraPoints
  return extra?.counted ? extraPointsOf(player, settings, extra) : 0
}

export function extraPointsForPairing(player: Player, settings: Settings): Points {
  const extra = settings.extraPoints
  return extra && (extra.counted || extra.kind === 'acceleration') ? extraPointsOf(player, settings, extra) : 0
}
