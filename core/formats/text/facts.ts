import type { Points } from '../../model/points'

export interface AtLine {
  line: number
}

export interface TwoLines extends AtLine {
  otherLine: number
}

export interface InRound {
  round: number
}

export interface TeamScore {
  matchPoints: Points
  gamePoints: Points
}

export interface OverLimit {
  count: number
  max: number
}

/** `lines` holds the first few of `count`. */
export interface SomeLines {
  count: number
  lines: readonly number[]
}

/** Names have commas of their own. */
export const someNames = (names: readonly string[]): string =>
  names.slice(0, 20).join('; ') + (names.length > 20 ? '; …' : '')

export const someOf = (items: readonly (string | number)[], count = items.length): string =>
  items.slice(0, 20).join(', ') + (count > 20 ? ', …' : '')
