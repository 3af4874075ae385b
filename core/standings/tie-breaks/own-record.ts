import { toDecimal } from '../../model/points'
import type { TieBreak } from '../codes'
import { entriesOf, type Field, isPlayed } from '../field'
import type { Entry } from '../types'
import { type Part, sumOf } from '../working'
import type { Measure } from './criterion'
import { isVoluntary } from './unplayed'

const perRound =
  (field: Field, worth: (entry: Entry) => number): Measure =>
  (id) =>
    sumOf(entriesOf(field, id).map((entry) => ({ of: entry, value: worth(entry) })))

const counting = (field: Field, counts: (entry: Entry) => boolean): Measure =>
  perRound(field, (entry) => Number(counts(entry)))

const isWon = (entry: Entry): boolean => isPlayed(entry) && entry.result === 'win'

export const score = (field: Field): Measure => perRound(field, (entry) => toDecimal(entry.points))

/** C.07 7.1: played or not. */
export const wins = (field: Field): Measure => counting(field, (entry) => entry.points >= field.win)

/** C.07 7.2 to 7.4: only over the board. */
export const gamesWon = (field: Field): Measure => counting(field, isWon)
export const gamesWithBlack = (field: Field): Measure =>
  counting(field, (entry) => isPlayed(entry) && entry.colour === 'black')
export const winsWithBlack = (field: Field): Measure =>
  counting(field, (entry) => isWon(entry) && entry.colour === 'black')

/** C.07 7.5. A cut drops the earliest running scores and leaves the later ones whole (14.1). */
export function progressiveScores(field: Field, { cut }: TieBreak): Measure {
  return (id) => {
    let running = 0
    const parts = entriesOf(field, id).map((entry): Part => {
      running += entry.points
      return { of: entry, value: toDecimal(running), cut: entry.round <= cut ? 'earliest' : undefined }
    })
    return sumOf(parts)
  }
}

/** C.07 7.6. Nobody chooses a round robin's free round, so it is not held against them. */
export const roundsElectedToPlay = (field: Field): Measure =>
  counting(field, (entry) => entry.kind === 'rest' || !isVoluntary(entry))

/** C.07 7.7: against the scheduled opponent's points, or without one against a draw. */
export const standardPoints = (field: Field): Measure =>
  perRound(field, (entry) => {
    if (entry.kind === 'game' && entry.result === null) return 0
    const theirs = entry.opponent && entriesOf(field, entry.opponent)[entry.round - 1]
    return (Math.sign(entry.points - (theirs?.points ?? field.draw)) + 1) / 2
  })
