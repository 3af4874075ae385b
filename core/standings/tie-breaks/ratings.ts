import type { ParticipantId } from '../../model'
import { expectedPercentage, GAME_PERCENTAGE, ratingDifference } from '../ratings/tables'
import type { Contest } from '../scores/contest'
import { countedRating } from '../scores/participant'
import { historyOf, type ScoreTable } from '../scores/score-table'
import { isPlayed } from '../scores/scored-round'
import { plainTieBreak, type TieBreak } from './codes'
import type { Measure } from './criterion'
import { applyCuts } from './cuts'
import { given, meanOf, type Part } from './working'

interface Ratings extends Pick<Contest, 'participants'> {
  readonly table: Pick<ScoreTable, 'histories'>
}

/** C.07 Article 10 counts only games over the board. The score is in hundredths, at 1, ½ and 0. */
function ratedGames({ table, participants }: Ratings, id: ParticipantId): { parts: Part[]; score: number } {
  const parts: Part[] = []
  let score = 0
  for (const scored of historyOf(table, id).filter(isPlayed)) {
    const opponent = participants.get(scored.opponent)
    const rating = countedRating(opponent)
    if (rating === null) continue
    parts.push({ of: scored, value: rating, ...(opponent?.unshownRating && { unshown: true }) })
    score += GAME_PERCENTAGE[scored.result ?? 'loss']
  }
  return { parts, score }
}

/** C.07 10.1. */
export function averageRating(contest: Ratings, tieBreak: TieBreak = plainTieBreak('ARO')): Measure {
  return (id) => {
    const candidates = ratedGames(contest, id).parts.map((part) => ({
      part,
      significance: part.value,
      voluntary: false,
    }))
    return meanOf(applyCuts(candidates, tieBreak), 0)
  }
}

/** C.07 10.2. */
export function performance(contest: Ratings): Measure {
  return (id) => {
    const { parts, score } = ratedGames(contest, id)
    const average = meanOf(parts, 0).value
    if (average === null) return given(null)
    const difference = ratingDifference(Math.round(score / parts.length))
    return {
      value: average + difference,
      parts,
      method: { kind: 'performance', average, score: score / 100, difference },
    }
  }
}

/** Table 8.1.1's difference for a score of nothing, and beyond the reach of table 8.1.2. */
const WIDEST_DIFFERENCE = 800

/** C.07 10.3: the lowest rating that is expected to make the score, found by halving. */
export function perfectPerformance(contest: Ratings): Measure {
  return (id) => {
    const { parts, score } = ratedGames(contest, id)
    if (parts.length === 0) return given(null)
    const ratings = parts.map((part) => part.value)
    const expected = (own: number): number => ratings.reduce((sum, each) => sum + expectedPercentage(own - each), 0)
    let low = Math.min(...ratings) - WIDEST_DIFFERENCE
    let high = Math.max(...ratings) + WIDEST_DIFFERENCE
    while (low < high) {
      const middle = Math.floor((low + high) / 2)
      if (expected(middle) >= score) high = middle
      else low = middle + 1
    }
    return { value: low, parts, method: { kind: 'perfect-performance', score: score / 100 } }
  }
}
