import type { ParticipantId } from '../model'
import { formatPoints } from '../model/points'
import type { ScoredRound } from './scores/scored-round'
import type { CrosstableCell, CrosstableRow, Standings } from './types'

/** The table's rows with a cell per round. The expelled close the list, so that every cell leads somewhere. */
export function crosstable(table: Standings): CrosstableRow[] {
  const rows = [...table.rows, ...table.expelled]
  const numbers = new Map<ParticipantId | null, number>(rows.map(({ id }, index) => [id, index + 1]))
  return rows.map((row, index) => ({
    ...row,
    number: index + 1,
    cells: row.history.map((scored) => ({
      ...scored,
      points: scored.gamePoints ?? scored.points,
      opponentNumber: numbers.get(scored.opponent) ?? null,
    })),
  }))
}

/** A round robin's row as a square grid has it: for each row of the table, the games against that player. */
export function gridCells(row: CrosstableRow, size: number): CrosstableCell[][] {
  const cells = Array.from({ length: size }, (): CrosstableCell[] => [])
  for (const cell of row.cells) if (cell.opponentNumber) cells[cell.opponentNumber - 1]?.push(cell)
  return cells
}

/** What a round scored: `1`, `½`, `+` or `−` for a forfeit, `*` while it is open, nothing for a round out. */
export function formatOutcome({ kind, open, points, ladderWorth }: ScoredRound): string {
  if (ladderWorth !== undefined) return ladderWorth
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
