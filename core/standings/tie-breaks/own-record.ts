import { toDecimal } from '../../model/points'
import { historyOf, type ScoreTable } from '../scores/score-table'
import { isPlayed, type ScoredRound } from '../scores/scored-round'
import type { TieBreak } from './codes'
import type { Measure } from './criterion'
import { isVoluntary } from './unplayed'
import { type Part, sumOf } from './working'

const perRound =
  (table: ScoreTable, worth: (scored: ScoredRound) => number): Measure =>
  (id) =>
    sumOf(historyOf(table, id).map((scored) => ({ of: scored, value: worth(scored) })))

const counting = (table: ScoreTable, counts: (scored: ScoredRound) => boolean): Measure =>
  perRound(table, (scored) => Number(counts(scored)))

const isWon = (scored: ScoredRound): boolean => isPlayed(scored) && scored.result === 'win'

export const score = (table: ScoreTable): Measure => perRound(table, (scored) => toDecimal(scored.points))

/** C.07 7.1: played or not. */
export const wins = (table: ScoreTable): Measure => counting(table, (scored) => scored.points >= table.win)

/** C.07 7.2 to 7.4: only over the board. */
export const gamesWon = (table: ScoreTable): Measure => counting(table, isWon)
export const gamesWithBlack = (table: ScoreTable): Measure =>
  counting(table, (scored) => isPlayed(scored) && scored.colour === 'black')
export const winsWithBlack = (table: ScoreTable): Measure =>
  counting(table, (scored) => isWon(scored) && scored.colour === 'black')

/** C.07 7.5. A cut drops the earliest running scores and leaves the later ones whole (14.1). */
export function progressiveScores(table: ScoreTable, { cut }: TieBreak): Measure {
  return (id) => {
    let running = 0
    const parts = historyOf(table, id).map((scored): Part => {
      running += scored.points
      return { of: scored, value: toDecimal(running), cut: scored.round <= cut ? 'earliest' : undefined }
    })
    return sumOf(parts)
  }
}

/** C.07 7.6. Nobody chooses a round robin's free round, so it is not held against them. */
export const roundsElectedToPlay = (table: ScoreTable): Measure =>
  counting(table, (scored) => scored.kind === 'rest' || !isVoluntary(scored))

/** C.07 7.7: against the scheduled opponent's points, or without one against a draw. */
export const standardPoints = (table: ScoreTable): Measure =>
  perRound(table, (scored) => {
    if (scored.kind === 'game' && scored.result === null) return 0
    const theirs = scored.opponent && historyOf(table, scored.opponent)[scored.round - 1]
    return (Math.sign(scored.points - (theirs?.points ?? table.draw)) + 1) / 2
  })
