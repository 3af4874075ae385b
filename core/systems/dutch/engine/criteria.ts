import { opposite } from '../../../model'
import type { Points } from '../../../model/points'
import { allocateByPreference, endsWithTwo } from './colours'
import type { DutchPlayer } from './players'

/** What a criterion needs to know of the bracket. */
export interface BracketFacts {
  /** The residents' score. Anyone above it is a moved-down player (MDP). */
  readonly score: Points
  readonly hasMdps: boolean
  readonly hasTopscorers: boolean
  readonly hasWishes: boolean
  /** It has exactly one downfloater, who is bound to take the pairing-allocated bye. */
  readonly decidesBye: boolean
}

export type CriterionId =
  | `C${6 | 7 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17 | 18 | 19 | 20 | 21}`
  | 'C8-count'
  | 'C8-scores'
  | 'strong-wish'
  | 'weak-wish'

interface Named {
  readonly id: CriterionId
  /** FIDE's C-number, and the article of C.04.3. Null for the organiser's wishes. */
  readonly number: number | null
  readonly article: string | null
  /**
   * A `count` adds the faults up. The others list the score of the downfloater or MDP of each
   * fault, highest first: as it is, or as the difference from the residents' score.
   */
  readonly measure: 'count' | 'scores' | 'differences'
  /** False where no candidate can have a fault. */
  readonly applies?: (bracket: BracketFacts) => boolean
}

/** Judges each downfloater of this bracket, or of the next one. */
export interface FloaterCriterion extends Named {
  readonly judges: 'downfloaters' | 'next-downfloaters'
  readonly faults: (player: DutchPlayer, bracket: BracketFacts) => number
}

export interface PairCriterion extends Named {
  readonly judges: 'pairs'
  readonly faults: (higher: DutchPlayer, lower: DutchPlayer, bracket: BracketFacts) => number
  /** All that `faults` looks at in one player, as a whole number from 0. */
  readonly trait: (player: DutchPlayer, bracket: BracketFacts) => number
  /** Where a pair has a fault exactly if both players are in one group: the groups that a player is in. */
  readonly groups?: (player: DutchPlayer) => readonly number[]
}

export type Criterion = FloaterCriterion | PairCriterion

type Judge<Kind extends Criterion> = Omit<Kind, 'id' | 'number' | 'article' | 'measure'>
type Round = 'lastFloat' | 'floatBeforeLast'

const isAbsolute = (player: DutchPlayer): boolean => player.preference?.strength === 'absolute'
const isMild = (player: DutchPlayer): boolean => player.preference?.strength === 'mild'

const wantSameColour = (a: DutchPlayer, b: DutchPlayer): boolean =>
  a.preference !== null && a.preference.colour === b.preference?.colour

function colourWanted({ preference }: DutchPlayer): number {
  if (!preference) return 0
  return preference.colour === 'white' ? 1 : 2
}

const every = (judges: FloaterCriterion['judges']): Judge<FloaterCriterion> => ({ judges, faults: () => 1 })

const unplayedRoundsOfBye: Judge<FloaterCriterion> = {
  judges: 'downfloaters',
  applies: (bracket) => bracket.decidesBye,
  faults: (player) => player.unplayedRounds,
}

/** Two absolute preferences clash only where a topscorer lifts C3. `suffers` judges the one who gives way. */
const absoluteDenied = (suffers: (player: DutchPlayer) => boolean): Judge<PairCriterion> => ({
  judges: 'pairs',
  applies: (bracket) => bracket.hasTopscorers,
  trait: (player) => (isAbsolute(player) ? player.rank + 1 : 0),
  faults(higher, lower) {
    if (!isAbsolute(higher) || !isAbsolute(lower) || !wantSameColour(higher, lower)) return 0
    const higherGetsWish = allocateByPreference(higher, lower)!.colour === higher.preference!.colour
    return Number(suffers(higherGetsWish ? lower : higher))
  },
})

const goesBeyondTwo = (denied: DutchPlayer): boolean => Math.abs(denied.colourDifference) >= 2
const getsThirdRunning = (denied: DutchPlayer): boolean =>
  endsWithTwo(denied.colours, opposite(denied.preference!.colour))

const preferenceDenied: Judge<PairCriterion> = {
  judges: 'pairs',
  trait: colourWanted,
  faults: (higher, lower) => Number(wantSameColour(higher, lower)),
}

const strongPreferenceDenied: Judge<PairCriterion> = {
  judges: 'pairs',
  trait: (player) => (isMild(player) ? 0 : 2 * colourWanted(player) + Number(isAbsolute(player))),
  faults: (a, b) => Number(wantSameColour(a, b) && !isMild(a) && !isMild(b) && !(isAbsolute(a) && isAbsolute(b))),
}

const residentDownAgain = (round: Round): Judge<FloaterCriterion> => ({
  judges: 'downfloaters',
  faults: (player, bracket) => Number(player.score === bracket.score && player[round] === 'down'),
})

const mdpOpponentUpAgain = (round: Round): Judge<PairCriterion> => ({
  judges: 'pairs',
  applies: (bracket) => bracket.hasMdps,
  trait: (player, bracket) => (player.score > bracket.score ? 2 : Number(player[round] === 'up')),
  faults: (higher, lower) => Number(higher.score > lower.score && lower[round] === 'up'),
})

/** A paired MDP always has a smaller difference than in the Limbo, so listing the Limbo alone ranks the same. */
const mdpDownAgain = (round: Round): Judge<FloaterCriterion> => ({
  judges: 'downfloaters',
  applies: (bracket) => bracket.hasMdps,
  faults: (player, bracket) => Number(player.score > bracket.score && player[round] === 'down'),
})

function overlap(some: readonly number[], others: readonly number[]): boolean {
  for (const group of some) for (const other of others) if (group === other) return true
  return false
}

function wishBroken(wishes: 'strongWishes' | 'weakWishes'): Judge<PairCriterion> {
  return {
    judges: 'pairs',
    applies: (bracket) => bracket.hasWishes,
    trait: (player) => player[wishes].kind,
    groups: (player) => player[wishes].groups,
    faults: (a, b) => Number(overlap(a[wishes].groups, b[wishes].groups)),
  }
}

function criterion(
  id: CriterionId,
  measure: Named['measure'],
  judge: Judge<FloaterCriterion> | Judge<PairCriterion>,
): Criterion {
  const number = id.startsWith('C') ? Number.parseInt(id.slice(1), 10) : null
  return { id, number, article: number === null ? null : `2.4.${number - 5}`, measure, ...judge }
}

/** The quality criteria of C.04.3 (2026) 2.4, in falling priority. Fewer faults is better in each. */
export const CRITERIA: readonly Criterion[] = [
  criterion('C6', 'count', every('downfloaters')),
  criterion('C7', 'scores', every('downfloaters')),
  criterion('C8-count', 'count', every('next-downfloaters')),
  criterion('C8-scores', 'scores', every('next-downfloaters')),
  criterion('C9', 'count', unplayedRoundsOfBye),
  criterion('strong-wish', 'count', wishBroken('strongWishes')),
  criterion('C10', 'count', absoluteDenied(goesBeyondTwo)),
  criterion('C11', 'count', absoluteDenied(getsThirdRunning)),
  criterion('C12', 'count', preferenceDenied),
  criterion('C13', 'count', strongPreferenceDenied),
  criterion('C14', 'count', residentDownAgain('lastFloat')),
  criterion('C15', 'count', mdpOpponentUpAgain('lastFloat')),
  criterion('C16', 'count', residentDownAgain('floatBeforeLast')),
  criterion('C17', 'count', mdpOpponentUpAgain('floatBeforeLast')),
  criterion('C18', 'differences', mdpDownAgain('lastFloat')),
  criterion('C19', 'differences', mdpOpponentUpAgain('lastFloat')),
  criterion('C20', 'differences', mdpDownAgain('floatBeforeLast')),
  criterion('C21', 'differences', mdpOpponentUpAgain('floatBeforeLast')),
  criterion('weak-wish', 'count', wishBroken('weakWishes')),
]

/** C6 to C8, which see only the scores of those who float. */
export const FLOAT_CRITERIA = CRITERIA.slice(0, CRITERIA.findIndex(({ id }) => id === 'C8-scores') + 1)

export const LATER_CRITERIA = CRITERIA.slice(FLOAT_CRITERIA.length)
