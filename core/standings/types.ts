import type { TieBreakProblem } from '../facts/details'
import type { ByeKind, Category, CategoryId, Colour, GameResult, ParticipantId, PlayerStatus } from '../model'
import type { Points } from '../model/points'
import type { TeamScore, TieBreak } from './codes'
import type { KeizerTable } from './keizer/table'
import type { Working } from './working'

/** What a table says about a player or a team. All of it may be public. */
export interface Participant {
  readonly id: ParticipantId
  readonly name: string
  readonly title: string | null
  readonly rating: number | null
  readonly federation: string
  readonly club: string
  readonly pairingNumber: number | null
  readonly status: PlayerStatus
}

/** One round of a player or a team. For a team, a `game` is a match. */
export interface ScoredRound {
  readonly round: number
  /** `out` is a round before entering or after leaving. */
  readonly kind: 'game' | 'forfeit-win' | 'forfeit-loss' | ByeKind | 'out'
  readonly opponent: ParticipantId | null
  readonly colour: Colour | null
  /** Null without an opponent, and for an open game that counts as nothing yet. */
  readonly result: GameResult | null
  readonly points: Points
  /** A team's, of which `points` is the one in use. */
  readonly matchPoints?: Points
  readonly gamePoints?: Points
  /** The result is still to come; `result` and `points` are what counts meanwhile. */
  readonly open: boolean
  /** By or against someone who left a round robin before half-way: shown, but not counted (C.05 6.6). */
  readonly annulled?: true
  /** What a round without an opponent earns on a Keizer ladder: its `points`, as they are shown. */
  readonly ladderWorth?: string
}

export interface Column extends TieBreak {
  readonly code: string
}

/** A tie-break of the settings that the table cannot use. */
export type DroppedTieBreak = TieBreakProblem | { readonly problem: 'unrated'; readonly tieBreak: string }

export interface Row extends Participant {
  /** Those still level share a place: 1, 2, 2, 4. Null for someone listed without one. */
  readonly rank: number | null
  /** The place among everyone, which differs from `rank` in a table filtered by category. */
  readonly overallRank: number | null
  /** A team's primary score, or a Keizer total to two decimals. It includes `extraPoints`. */
  readonly points: Points
  /** The points as every table shows them: `3½`, or `58⅓` on a ladder. */
  readonly score: string
  readonly extraPoints: Points
  /** One plain decimal per column, or null where there is no such value. */
  readonly values: readonly (number | null)[]
  /** What puts the row above ahead of this one: the score, a column's index, or nothing. Null at the top. */
  readonly behindOn: 'points' | number | 'level' | null
  /** A game of theirs is still open. */
  readonly open: boolean
  readonly history: readonly ScoredRound[]
}

export interface Standings {
  /** 0 before any result. */
  readonly afterRound: number
  readonly category: Category | null
  /** The rows are teams. */
  readonly teams: boolean
  /** What `points` are for teams. */
  readonly primaryScore: TeamScore | null
  readonly columns: readonly Column[]
  readonly dropped: readonly DroppedTieBreak[]
  readonly rows: readonly Row[]
  /** Out of the table, though their games stand. */
  readonly expelled: readonly Row[]
  /** Those who left a round robin before half-way, so that nothing scored by or against them counts (C.05 6.6). */
  readonly earlyLeavers: readonly Participant[]
  /** In the latest table: the games, or team matches, of rounds that play has not reached. */
  readonly playedEarly: number
  /** In a Keizer event, the ladder whose order and totals the rows have. */
  readonly ladder: KeizerTable | null
  /** A game of these rounds is still open. */
  readonly notFinal: boolean
  /** After the last round, with every result in. */
  readonly final: boolean
  /** Everyone in the event, so that any opponent has a name. */
  readonly participants: ReadonlyMap<ParticipantId, Participant>
  /** How a value comes about; worked out when asked for. */
  working(id: ParticipantId, column: number): Working
}

export interface StandingsOptions {
  /** By default the last round that play has reached. */
  readonly afterRound?: number
  readonly category?: CategoryId | null
}

/** A team's cell has the game points, which say more than the match points. */
export interface CrosstableCell extends ScoredRound {
  /** The `number` of the opponent's row in this same table. Null if there is no such row. */
  readonly opponentNumber: number | null
}

export interface CrosstableRow extends Row {
  /** The line of the table, from 1. Unlike a rank it is never shared. */
  readonly number: number
  /** One per round. */
  readonly cells: readonly CrosstableCell[]
}
