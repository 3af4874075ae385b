import { mapValues } from '../../maps'
import type { ParticipantId } from '../../model'
import type { Points } from '../../model/points'
import { type Histories, pointsOf, type ScoredRound } from './scored-round'

/** The rounds of an event on one score: points, match points or game points. A tie-break reads nothing else. */
export interface ScoreTable {
  /** Pairings fixed in advance follow C.07 15.2; a Swiss follows Article 16. */
  readonly fixedSchedule: boolean
  readonly afterRound: number
  readonly roundCount: number
  readonly win: Points
  readonly draw: Points
  readonly histories: Histories
  readonly scores: ReadonlyMap<ParticipantId, Points>
}

export const scoreTableOf = (facts: Omit<ScoreTable, 'scores'>): ScoreTable => ({
  ...facts,
  scores: mapValues(facts.histories, pointsOf),
})

export const historyOf = (table: Pick<ScoreTable, 'histories'>, id: ParticipantId): readonly ScoredRound[] =>
  table.histories.get(id) ?? []

export const scoreOf = (table: ScoreTable, id: ParticipantId): Points => table.scores.get(id) ?? 0

/** The same event with some rounds read differently. */
export const rewritten = (table: ScoreTable, change: (scored: ScoredRound) => ScoredRound): ScoreTable =>
  scoreTableOf({ ...table, histories: mapValues(table.histories, (history) => history.map(change)) })
