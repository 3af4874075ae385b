import { type BracketFacts, CRITERIA, type CriterionId } from '../../engine/criteria'
import type { DutchPlayer } from '../../engine/players'

// A candidate's faults on C9 and below as one number, with a digit for each criterion. The smaller is the better.

/** C12 and C13 count pairs, and no field has this many. Where these numbers are used, any other count is 0 or 1. */
const MANY = 2 ** 13

const COUNTED = CRITERIA.slice(CRITERIA.findIndex(({ id }) => id === 'C9'))

const weightOf = (id: CriterionId): number =>
  COUNTED.slice(COUNTED.findIndex((criterion) => criterion.id === id) + 1).reduce(
    (weight, lower) => weight * (lower.id === 'C12' || lower.id === 'C13' ? MANY : 2),
    1,
  )

const PREFERENCE_DENIED = weightOf('C12')
const STRONG_PREFERENCE_DENIED = weightOf('C13')

export interface Faults {
  ofPair(higher: DutchPlayer, lower: DutchPlayer): number
  ofDownfloater(player: DutchPlayer): number
}

const WEIGHED = COUNTED.map((criterion) => ({ ...criterion, weight: weightOf(criterion.id) }))

export function faultsIn(facts: BracketFacts): Faults {
  const applying = WEIGHED.filter(({ applies }) => applies?.(facts) !== false)
  const onPairs = applying.filter((criterion) => criterion.judges === 'pairs')
  const onDownfloaters = applying.filter((criterion) => criterion.judges !== 'pairs')
  return {
    ofPair: (higher, lower) =>
      onPairs.reduce((sum, { weight, faults }) => sum + weight * faults(higher, lower, facts), 0),
    ofDownfloater: (player) =>
      onDownfloaters.reduce((sum, { weight, faults }) => sum + weight * faults(player, facts), 0),
  }
}

/** A kind is a colour preference: 0 for none, and otherwise a colour plus a strength. */
export const KINDS = 7
const [WHITE, BLACK] = [1, 4]
const [MILD, STRONG, ABSOLUTE] = [0, 1, 2]

export function kindOf({ preference }: DutchPlayer): number {
  if (!preference) return 0
  const colour = preference.colour === 'white' ? WHITE : BLACK
  if (preference.strength === 'mild') return colour + MILD
  return colour + (preference.strength === 'strong' ? STRONG : ABSOLUTE)
}

/**
 * The faults on C12 and C13 of a pair of these kinds. Two who are absolute for one colour are ruled out: either C3
 * keeps them apart, or one of them has a fault on C10 or C11.
 */
export function colourFaults(one: number, other: number): number {
  if (one === 0 || other === 0 || one < BLACK !== other < BLACK) return 0
  const weaker = Math.min(one, other) - (one < BLACK ? WHITE : BLACK)
  if (weaker === ABSOLUTE) return Infinity
  return weaker === MILD ? PREFERENCE_DENIED : PREFERENCE_DENIED + STRONG_PREFERENCE_DENIED
}

/**
 * A lower bound for pairing an even number of players, from how many there are of each kind. Those who want the more
 * popular colour outnumber the others by twice the least number of clashes. If there are no more clashes than that,
 * all are about that colour. Each then needs a player who is not absolute, and costs a strong preference unless one
 * of the two is mild.
 */
export function fewestColourFaults(counts: Int32Array): number {
  const white = counts[WHITE + MILD]! + counts[WHITE + STRONG]! + counts[WHITE + ABSOLUTE]!
  const black = counts[BLACK + MILD]! + counts[BLACK + STRONG]! + counts[BLACK + ABSOLUTE]!
  const clashes = (Math.abs(white - black) - counts[0]!) >> 1
  if (clashes <= 0) return 0
  const popular = white > black ? WHITE : BLACK
  const withoutMild = Math.max(0, clashes - counts[popular + MILD]!)
  if (withoutMild > counts[popular + STRONG]!) return (clashes + 1) * PREFERENCE_DENIED
  return clashes * PREFERENCE_DENIED + withoutMild * STRONG_PREFERENCE_DENIED
}
