import type { Colour, PlayerId } from '../../../model'
import type { Points } from '../../../model/points'
import type { Alternative } from './alternatives'
import type { PairObstacle } from './obstacles'
import type { OrderStep } from './order'

/** All that a player's own explanation of a Swiss round can say, as data. `group` is the score of a bracket. */

type Ids = readonly PlayerId[]
export type IdPair = readonly [PlayerId, PlayerId]

export interface Scored {
  readonly id: PlayerId
  readonly score: Points
}

/** Something that might have happened instead. */
export type Supposition =
  /** Upper half against lower half gives this pair. */
  | { readonly option: 'halves'; readonly player: PlayerId; readonly other: PlayerId }
  /** Upper half against lower half leaves `other` over, and not `player`. */
  | { readonly option: 'left-over'; readonly player: PlayerId; readonly other: PlayerId }
  /** `other` came before the real opponent in the line for `player`, who had moved down. */
  | { readonly option: 'in-line'; readonly player: PlayerId; readonly other: PlayerId; readonly isTop: boolean }
  /** `player` had moved down too and chose first, but took `instead`, who ranks below `other`. */
  | { readonly option: 'first-pick'; readonly player: PlayerId; readonly other: PlayerId; readonly instead: PlayerId }
  /** `other` ranks below `player`, who moved down or got the bye. */
  | { readonly option: 'move-down' | 'bye'; readonly player: PlayerId; readonly other: PlayerId }
  /** Two who were both left over in one bracket. */
  | { readonly option: 'together'; readonly player: PlayerId; readonly other: PlayerId }
  /** A bracket that `player` passed through. */
  | { readonly option: 'stop'; readonly player: PlayerId; readonly group: Points }

/** What is wrong with an alternative, without the boards that show it. */
export type Drawback = Pick<Alternative, 'verdict' | 'cause'>

/**
 * Why an option was not taken. It `loses` if it is illegal or worse. An equally good one only comes `later` in the
 * order of C.04.3 Article 4, at `step`. That tells a player little, so a plainer cause is given where there is one:
 * upper half against lower half, with these `pairs`, fails on another board, or a moved-down player had `taken` `other`.
 */
export type Objection =
  | { readonly objection: 'loses'; readonly drawback: Drawback }
  | {
      readonly objection: 'plain-order-fails'
      readonly pairs: readonly IdPair[]
      readonly drawback: Drawback
      readonly step?: OrderStep
    }
  | { readonly objection: 'taken'; readonly by: PlayerId; readonly step?: OrderStep }
  | { readonly objection: 'later'; readonly step?: OrderStep }
  | { readonly objection: 'unknown' }

export type WhyNot = { readonly fact: 'why-not' } & Supposition & Objection

/** `absent` are those on the group's score who were not in the pairing. */
export type GroupFact =
  | { readonly fact: 'all-level' }
  | { readonly fact: 'own-rule'; readonly withheld: boolean }
  | { readonly fact: 'same-score'; readonly players: IdPair; readonly group: Points }
  | { readonly fact: 'virtual'; readonly players: readonly Scored[] }
  | { readonly fact: 'only-two'; readonly absent: Ids }
  | { readonly fact: 'only-two-left' }
  | {
      readonly fact: 'halves'
      readonly size: number
      readonly upper: PlayerId
      readonly lower: PlayerId
      readonly place: number
    }
  | { readonly fact: 'first-of-the-best'; readonly players: IdPair }
  | { readonly fact: 'moved-down'; readonly higher: Scored; readonly lower: Scored }
  /** Moved-down players with their opponents: all of a bracket, or those who rank above the one in question. */
  | { readonly fact: 'paired-first' | 'paired-before'; readonly pairs: readonly IdPair[]; readonly top: PlayerId }
  | { readonly fact: 'top-taken'; readonly top: PlayerId; readonly by: PlayerId }
  /** Those who were paired before `player` left the top of the group. */
  | { readonly fact: 'top-left'; readonly top: PlayerId; readonly player: PlayerId }
  | { readonly fact: 'in-line'; readonly player: PlayerId; readonly other: PlayerId; readonly isTop: boolean }
  | { readonly fact: 'alone'; readonly player: PlayerId; readonly group: Points; readonly absent: Ids }
  | {
      readonly fact: 'nobody'
      readonly player: PlayerId
      readonly group: Points
      readonly obstacles: readonly PairObstacle[]
      readonly absent: Ids
    }
  | {
      readonly fact: 'left-over'
      readonly group: Points
      readonly size: number
      readonly count: number
      readonly fromAbove: number
      readonly absent: Ids
    }
  | { readonly fact: 'left-with'; readonly player: PlayerId; readonly obstacles: readonly PairObstacle[] }
  | { readonly fact: 'last-in-group'; readonly player: PlayerId; readonly isVeryLast: boolean }
  | { readonly fact: 'passed-through'; readonly player: PlayerId; readonly group: Points }
  | { readonly fact: 'odd-field'; readonly size: number }
  | { readonly fact: 'bye-score'; readonly player: Scored }
  | { readonly fact: 'barred-from-bye'; readonly players: Ids }
  | { readonly fact: 'last-for-bye'; readonly player: PlayerId }
  | WhyNot

export type DueBecause = 'alternation' | 'one-more' | 'two-running' | 'two-more'

interface Clash {
  readonly winner: PlayerId
  readonly loser: PlayerId
  readonly colour: Colour
}

export type ColourFact =
  | { readonly fact: 'colours-not-by-rule' }
  | { readonly fact: 'both-get-due'; readonly white: PlayerId; readonly black: PlayerId }
  | { readonly fact: 'only-one-due'; readonly player: PlayerId; readonly colour: Colour }
  | ({ readonly fact: 'stronger-claim' | 'higher-ranked' } & Clash)
  | ({ readonly fact: 'last-difference'; readonly rounds: readonly [winner: number, loser: number] } & Clash)
  | {
      readonly fact: 'by-lot'
      readonly player: PlayerId
      readonly place: number
      readonly initial: Colour
      readonly colour: Colour
    }
  | { readonly fact: 'due'; readonly player: PlayerId; readonly colour: Colour; readonly because: DueBecause }
  | { readonly fact: 'no-game-yet'; readonly player: PlayerId }
  | { readonly fact: 'skipped'; readonly player: PlayerId; readonly rounds: readonly number[] }

export type DutchFact = GroupFact | ColourFact
