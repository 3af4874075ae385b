import type { ParticipantId } from '../model'
import { formatPoints } from '../model/points'
import type { Ranking, RankingRow } from '../standings/ranking'
import type { ScoredRound } from '../standings/scores/scored-round'
import { hasFixedSchedule } from '../systems/traits'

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

export interface Crosstable {
  /** The expelled close the list, so that every cell leads somewhere. */
  readonly rows: readonly CrosstableRow[]
  /** Some opponent has no row, as in a table of one category. */
  readonly hasOutsiders: boolean
  /** There is a column per opponent, as in a round robin. Otherwise there is one per round. */
  readonly isSquare: boolean
  readonly columnCount: number
}

export function crosstable(ranking: Ranking): Crosstable {
  const listed = [...ranking.rows, ...ranking.expelled]
  const numbers = new Map<ParticipantId | null, number>(listed.map(({ id }, index) => [id, index + 1]))
  const rows = listed.map((row, index) => ({
    ...row,
    number: index + 1,
    cells: row.history.map((scored) => ({
      ...scored,
      points: scored.gamePoints ?? scored.points,
      opponentNumber: numbers.get(scored.opponent) ?? null,
    })),
  }))
  const hasOutsiders = rows.some(({ cells }) => cells.some((cell) => cell.opponent && !cell.opponentNumber))
  const isSquare = hasFixedSchedule(ranking) && !hasOutsiders
  return { rows, hasOutsiders, isSquare, columnCount: isSquare ? rows.length : ranking.afterRound }
}

/** A row of a square table: for each line of the table, the games against that opponent. */
export function cellsByOpponent(row: CrosstableRow, size: number): CrosstableCell[][] {
  const cells = Array.from({ length: size }, (): CrosstableCell[] => [])
  for (const cell of row.cells) if (cell.opponentNumber) cells[cell.opponentNumber - 1]?.push(cell)
  return cells
}

/** What a round scored: `1`, `½`, `+` or `−` for a forfeit, `*` while it is open, nothing for a round out. */
export function formatOutcome({ kind, open, points, earned }: ScoredRound): string {
  if (earned !== undefined) return earned
  if (open) return '*'
  if (kind === 'forfeit-win') return '+'
  if (kind === 'forfeit-loss') return '−'
  return (kind === 'out' || kind === 'rest') && points === 0 ? '' : formatPoints(points)
}

/** Opponent, colour and outcome, as in `12w½`. A bye is its points alone. */
export function formatCell(cell: CrosstableCell, colours = { white: 'w', black: 'b' }): string {
  const colour = cell.opponent && cell.colour ? colours[cell.colour] : ''
  return `${cell.opponentNumber ?? ''}${colour}${formatOutcome(cell)}`
}
