import { remembered } from '../../maps'
import type { ParticipantId } from '../../model'
import { ONE_POINT, toDecimal } from '../../model/points'
import { historyOf, rewritten, type ScoreTable, scoreOf } from '../scores/score-table'
import { isForfeit, isPairing, isPlayed } from '../scores/scored-round'
import { plainTieBreak, type TieBreak } from './codes'
import type { Group, Measure } from './criterion'
import { applyCuts } from './cuts'
import { oppositionIn } from './unplayed'
import { meanOf, type Part, product, sumOf, totalOf } from './working'

/** C.07 8.3: every pairing of the final round is a draw, forfeits too. Byes stay as they are. */
const beforeFinalResults = (table: ScoreTable): ScoreTable =>
  rewritten(table, (scored) =>
    scored.round === table.roundCount && scored.opponent
      ? { ...scored, kind: 'game', result: 'draw', points: table.draw, open: false }
      : scored,
  )

function asModified(table: ScoreTable, { name, fore, forfeitsAsPlayed }: TieBreak): ScoreTable {
  const base = name === 'FB' || fore ? beforeFinalResults(table) : table
  if (!forfeitsAsPlayed) return base
  return rewritten(base, (scored) => (isForfeit(scored) && scored.opponent ? { ...scored, kind: 'game' } : scored))
}

/** C.07 8.1 and 8.3. */
export function buchholz(table: ScoreTable, tieBreak: TieBreak): Measure {
  const opposition = oppositionIn(asModified(table, tieBreak))
  return (id) => {
    const candidates = opposition(id).map(({ scored, score, voluntary, remark }) => ({
      part: { of: scored, value: toDecimal(score), remark },
      significance: score,
      voluntary,
    }))
    return sumOf(applyCuts(candidates, tieBreak))
  }
}

/** C.07 9.1 and 13.2: the opponent's total on one score, times what was scored against them on another. */
export function sonnebornBerger(totals: ScoreTable, earned: ScoreTable, tieBreak: TieBreak): Measure {
  const opposition = oppositionIn(asModified(totals, tieBreak))
  return (id) => {
    const own = historyOf(earned, id)
    const candidates = opposition(id).map(({ scored, score, voluntary, remark }) => {
      const made = own[scored.round - 1] ?? scored
      const factors = [toDecimal(score), toDecimal(made.points)] as const
      return { part: { of: made, value: product(...factors), factors, remark }, significance: score, voluntary }
    })
    return sumOf(applyCuts(candidates, tieBreak))
  }
}

/** The mean of a tie-break over the opponents met over the board (C.07 8.2, 10.4, 10.5). */
export function opponentsMean(table: ScoreTable, measure: Measure, decimals: 0 | 2): Measure {
  const valueOf = remembered((id: ParticipantId) => measure(id).value ?? 0)
  return (id) => {
    const games = historyOf(table, id).filter(isPlayed)
    return meanOf(
      games.map((scored) => ({ of: scored, value: valueOf(scored.opponent) })),
      decimals,
    )
  }
}

export const averageBuchholz = (table: ScoreTable, { fore }: TieBreak): Measure =>
  opponentsMean(table, buchholz(table, { ...plainTieBreak('BH'), fore }), 2)

/** C.07 9.2. A round robin's free round is no part of the highest possible score. */
export function koya(table: ScoreTable, tieBreak: TieBreak, members: Group): Measure {
  const pairingsOf = (id: ParticipantId): number => historyOf(table, id).filter(isPairing).length
  const games = table.fixedSchedule ? Math.max(0, ...members.map(pairingsOf)) : table.afterRound
  const limit = (table.win * games + tieBreak.limit * ONE_POINT) / 2
  return (id) => {
    const parts = historyOf(table, id)
      .filter(isPairing)
      .map((scored): Part => {
        const score = scoreOf(table, scored.opponent)
        if (score >= limit) return { of: scored, value: toDecimal(scored.points) }
        return { of: scored, value: 0, remark: { kind: 'below-limit', score: toDecimal(score) } }
      })
    return { value: totalOf(parts), parts, method: { kind: 'koya', limit: toDecimal(limit) } }
  }
}

/** C.07 13.4. The divisor can come out as zero, where the regulation is silent; it is then 1. */
export function scheduleStrength(primary: ScoreTable, secondary: ScoreTable, tieBreak: TieBreak): Measure {
  const divisor = tieBreak.divisor ?? Math.max(1, Math.floor((primary.win * primary.afterRound) / (secondary.win || 1)))
  const strength = buchholz(primary, tieBreak)
  return (id) => {
    const { parts } = strength(id)
    const score = scoreOf(secondary, id)
    const value = toDecimal(score + Math.round(Math.round(totalOf(parts) * ONE_POINT) / divisor))
    return { value, parts, method: { kind: 'schedule', secondary: toDecimal(score), divisor } }
  }
}
