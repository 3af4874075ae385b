import { remembered, rememberedPer } from '../../maps'
import type { ParticipantId } from '../../model'
import type { Points } from '../../model/points'
import { pointsOf, type ScoredRound } from './scored-round'

/** A map, or something that works out an answer only when it is asked for. */
interface ByParticipant<Value> {
  get(id: ParticipantId): Value | undefined
}

/** The rounds of an event on one score: points, match points or game points. A tie-break reads nothing else. */
export interface ScoreTable {
  /** Pairings fixed in advance follow C.07 15.2; a Swiss follows Article 16. */
  readonly fixedSchedule: boolean
  readonly afterRound: number
  readonly roundCount: number
  readonly win: Points
  readonly draw: Points
  readonly histories: ByParticipant<readonly ScoredRound[]>
  readonly scores: ByParticipant<Points>
}

export const scoreTableOf = (facts: Omit<ScoreTable, 'scores'>): ScoreTable => ({
  ...facts,
  scores: { get: remembered((id) => pointsOf(historyOf(facts, id))) },
})

export const historyOf = (table: Pick<ScoreTable, 'histories'>, id: ParticipantId): readonly ScoredRound[] =>
  table.histories.get(id) ?? []

export const scoreOf = (table: ScoreTable, id: ParticipantId): Points => table.scores.get(id) ?? 0

/** The same event with some rounds read differently. */
export const rewritten = (table: ScoreTable, change: (scored: ScoredRound) => ScoredRound): ScoreTable =>
  scoreTableOf({ ...table, histories: { get: remembered((id) => historyOf(table, id).map(change)) } })

const runningScores = rememberedPer((table: ScoreTable) =>
  remembered((id: ParticipantId) => {
    let score = 0
    return historyOf(table, id).map(({ points }) => (score += points))
  }),
)

/** The same event after fewer rounds. It costs nothing for those whom nobody asks about. */
export function earlierTable(table: ScoreTable, afterRound: number): ScoreTable {
  const running = runningScores(table)
  return {
    ...table,
    afterRound,
    histories: { get: (id) => historyOf(table, id).slice(0, afterRound) },
    scores: { get: (id) => running(id)[afterRound - 1] },
  }
}
