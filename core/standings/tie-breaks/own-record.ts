import { toDecimal } from '../../model/points'
import type { TieBreak } from '../codes'
import { type Field, historyOf, isPlayed } from '../field'
import type { ScoredRound } from '../types'
import { type Part, sumOf } from '../working'
import type { Measure } from './criterion'
import { isVoluntary } from './unplayed'

const perRound =
  (field: Field, worth: (scored: ScoredRound) => number): Measure =>
  (id) =>
    sumOf(historyOf(field, id).map((scored) => ({ of: scored, value: worth(scored) })))

const counting = (field: Field, counts: (scored: ScoredRound) => boolean): Measure =>
  perRound(field, (scored) => Number(counts(scored)))

const isWon = (scored: ScoredRound): boolean => isPlayed(scored) && scored.result === 'win'

export const score = (field: Field): Measure => perRound(field, (scored) => toDecimal(scored.points))

/** C.07 7.1: played or not. */
export const wins = (field: Field): Measure => counting(field, (scored) => scored.points >= field.win)

/** C.07 7.2 to 7.4: only over the board. */
export const gamesWon = (field: Field): Measure => counting(field, isWon)
export const gamesWithBlack = (field: Field): Measure =>
  counting(field, (scored) => isPlayed(scored) && scored.colour === 'black')
export const winsWithBlack = (field: Field): Measure =>
  counting(field, (scored) => isWon(scored) && scored.colour === 'black')

/** C.07 7.5. A cut drops the earliest running scores and leaves the later ones whole (14.1). */
export function progressiveScores(field: Field, { cut }: TieBreak): Measure {
  return (id) => {
    let running = 0
    const parts = historyOf(field, id).map((scored): Part => {
      running += scored.points
      return { of: scored, value: toDecimal(running), cut: scored.round <= cut ? 'earliest' : undefined }
    })
    return sumOf(parts)
  }
}

/** C.07 7.6. Nobody chooses a round robin's free round, so it is not held against them. */
export const roundsElectedToPlay = (field: Field): Measure =>
  counting(field, (scored) => scored.kind === 'rest' || !isVoluntary(scored))

/** C.07 7.7: against the scheduled opponent's points, or without one against a draw. */
export const standardPoints = (field: Field): Measure =>
  perRound(field, (scored) => {
    if (scored.kind === 'game' && scored.result === null) return 0
    const theirs = scored.opponent && historyOf(field, scored.opponent)[scored.round - 1]
    return (Math.sign(scored.points - (theirs?.points ?? field.draw)) + 1) / 2
  })
