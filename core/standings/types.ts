import type { Category, CategoryId, ParticipantId } from '../model'
import type { Points } from '../model/points'
import type { KeizerTable } from './keizer/table'
import type { Participant } from './scores/participant'
import type { ScoredRound } from './scores/scored-round'
import type { TeamScore } from './tie-breaks/codes'
import type { DroppedTieBreak, TieBreakColumn } from './tie-breaks/columns'
import type { Working } from './tie-breaks/working'

export interface RankingRow extends Participant {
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
  readonly columns: readonly TieBreakColumn[]
  readonly dropped: readonly DroppedTieBreak[]
  readonly rows: readonly RankingRow[]
  /** Out of the table, though their games stand. */
  readonly expelled: readonly RankingRow[]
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

export interface CrosstableRow extends RankingRow {
  /** The line of the table, from 1. Unlike a rank it is never shared. */
  readonly number: number
  /** One per round. */
  readonly cells: readonly CrosstableCell[]
}
