import type { ParticipantId } from '../../model'
import { toDecimal } from '../../model/points'
import type { TeamTables } from '../scores/contest'
import { scoreOf } from '../scores/score-table'
import { byValue, type Criterion, type Group, splitBy } from './criterion'
import { type Part, product, sumOf, totalOf, type Working } from './working'

const boardsOf = (teams: TeamTables, id: ParticipantId): Part[] =>
  teams
    .boardPoints(id, teams.GP.afterRound)
    .map((points, index) => ({ of: { board: index + 1 }, value: toDecimal(points) }))

/** C.07 12.1: lower is better, and it says nothing unless the tied teams have equal game points. */
export function boardCount(teams: TeamTables): Criterion {
  const weighted = (part: Part, index: number): Part => ({
    ...part,
    value: product(index + 1, part.value),
    factors: [index + 1, part.value],
  })
  const lowestFirst = byValue((id) => sumOf(boardsOf(teams, id).map(weighted)), 'lowest')
  return (tied) => {
    const comparable = new Set(tied.map((id) => scoreOf(teams.GP, id))).size === 1
    return comparable ? lowestFirst(tied) : { ...lowestFirst(tied), order: [tied] }
  }
}

/** Compares the totals of the top boards, as many as each step says, until teams part. The first step is the value. */
function byTopBoards(teams: TeamTables, steps: (boards: number) => number[]): Criterion {
  const onTop = (id: ParticipantId, count: number): number => totalOf(boardsOf(teams, id).slice(0, count))
  const counts = steps(teams.boards)
  const [counted = 0] = counts
  const working = (id: ParticipantId): Working => ({
    value: onTop(id, counted),
    parts: boardsOf(teams, id),
    method: { kind: 'boards', counted },
  })
  return (tied) => {
    let order: Group[] = [tied]
    for (const count of counts) order = order.flatMap((level) => splitBy(level, (id) => onTop(id, count)))
    return { order, value: (id) => onTop(id, counted), working }
  }
}

/** C.07 12.2. Among teams level on the boards above, the running total orders them as the next board alone does. */
export const topBoardResults = (teams: TeamTables): Criterion =>
  byTopBoards(teams, (boards) => Array.from({ length: boards }, (_, index) => index + 1))

/** C.07 12.3. */
export const bottomBoardElimination = (teams: TeamTables): Criterion =>
  byTopBoards(teams, (boards) => Array.from({ length: boards - 1 }, (_, index) => boards - 1 - index))
