import { remembered, rememberedPer } from '../../maps'
import type { ParticipantId } from '../../model'
import { type Points, toDecimal } from '../../model/points'
import { historyOf, type ScoreTable, scoreOf } from '../scores/score-table'
import { isForfeit, isPairing, type ScoredRound } from '../scores/scored-round'
import type { Remark } from './working'

/** C.07 16.1.1. A round out of the event is a zero-point bye. */
const isRequestedBye = (scored: ScoredRound): boolean =>
  scored.kind !== 'game' && scored.kind !== 'pairing-allocated' && scored.kind !== 'full' && !isForfeit(scored)

/** C.07 16.1.2: a voluntary unplayed round. */
export const isVoluntary = (scored: ScoredRound): boolean => scored.kind === 'forfeit-loss' || isRequestedBye(scored)

/** What one round brings to Buchholz and Sonneborn-Berger: the score of the opponent, real or dummy. */
export interface Opposition {
  readonly scored: ScoredRound
  readonly score: Points
  readonly voluntary: boolean
  readonly remark?: Remark
}

type Worth = Pick<Opposition, 'score' | 'remark'>

/** C.07 16.3: requested byes with only voluntary unplayed rounds after them count as draws for the opponents. */
function adjustedScore(table: ScoreTable, id: ParticipantId): Worth {
  const history = historyOf(table, id)
  const actual = scoreOf(table, id)
  const last = history.at(-1)
  if (!last || !isVoluntary(last)) return { score: actual }
  const closing = history.slice(history.findLastIndex((scored) => !isVoluntary(scored)) + 1)
  const asDraws = closing.filter((scored) => isRequestedBye(scored) && scored.points !== table.draw)
  if (asDraws.length === 0) return { score: actual }
  return {
    score: asDraws.reduce((score, scored) => score - scored.points + table.draw, actual),
    remark: { kind: 'adjusted', actual: toDecimal(actual), rounds: asDraws.map((scored) => scored.round) },
  }
}

/** Several tie-breaks of one list ask for the same scores. */
const adjustedScoresIn = rememberedPer((table: ScoreTable) =>
  remembered((id: ParticipantId) => adjustedScore(table, id)),
)

/** Each round's opposition: under Article 16 in a Swiss, and in a round robin under 15.2, which has no dummies. */
export function oppositionIn(table: ScoreTable): (id: ParticipantId) => Opposition[] {
  if (table.fixedSchedule) {
    return (id) =>
      historyOf(table, id)
        .filter(isPairing)
        .map((scored) => ({ scored, score: scoreOf(table, scored.opponent), voluntary: false }))
  }
  const adjusted = adjustedScoresIn(table)

  // 16.4: the dummy has the participant's own score, capped at the scheduled opponent's or at all draws.
  const dummy = (own: Points, { opponent }: ScoredRound): Worth => {
    const cap = opponent ? adjusted(opponent).score : table.draw * table.afterRound
    const cappedBy = opponent ? 'opponent' : 'draws'
    return { score: Math.min(own, cap), remark: { kind: 'dummy', own: toDecimal(own), cap: toDecimal(cap), cappedBy } }
  }
  return (id) =>
    historyOf(table, id).map((scored) => {
      const met = scored.kind === 'game' && scored.opponent
      const { score, remark } = met ? adjusted(met) : dummy(scoreOf(table, id), scored)
      return { scored, score, voluntary: isVoluntary(scored), remark }
    })
}
