import type { ParticipantId } from '../../model'
import { ONE_POINT, toDecimal } from '../../model/points'
import { plainTieBreak, type TieBreak } from '../codes'
import { type Field, historyOf, isForfeit, isPairing, isPlayed, remembered, rewritten, scoreOf } from '../field'
import { meanOf, type Part, product, sumOf, totalOf } from '../working'
import type { Group, Measure } from './criterion'
import { applyCuts } from './cuts'
import { oppositionIn } from './unplayed'

/** C.07 8.3: every pairing of the final round is a draw, forfeits too. Byes stay as they are. */
const beforeFinalResults = (field: Field): Field =>
  rewritten(field, (scored) =>
    scored.round === field.roundCount && scored.opponent
      ? { ...scored, kind: 'game', result: 'draw', points: field.draw, open: false }
      : scored,
  )

function asModified(field: Field, { name, fore, forfeitsAsPlayed }: TieBreak): Field {
  const base = name === 'FB' || fore ? beforeFinalResults(field) : field
  if (!forfeitsAsPlayed) return base
  return rewritten(base, (scored) => (isForfeit(scored) && scored.opponent ? { ...scored, kind: 'game' } : scored))
}

/** C.07 8.1 and 8.3. */
export function buchholz(field: Field, tieBreak: TieBreak): Measure {
  const opposition = oppositionIn(asModified(field, tieBreak))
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
export function sonnebornBerger(totals: Field, earned: Field, tieBreak: TieBreak): Measure {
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
export function opponentsMean(field: Field, measure: Measure, decimals: 0 | 2): Measure {
  const valueOf = remembered((id: ParticipantId) => measure(id).value ?? 0)
  return (id) => {
    const games = historyOf(field, id).filter(isPlayed)
    return meanOf(
      games.map((scored) => ({ of: scored, value: valueOf(scored.opponent) })),
      decimals,
    )
  }
}

export const averageBuchholz = (field: Field, { fore }: TieBreak): Measure =>
  opponentsMean(field, buchholz(field, { ...plainTieBreak('BH'), fore }), 2)

/** C.07 9.2. A round robin's free round is no part of the highest possible score. */
export function koya(field: Field, tieBreak: TieBreak, members: Group): Measure {
  const pairingsOf = (id: ParticipantId): number => historyOf(field, id).filter(isPairing).length
  const games = field.roundRobin ? Math.max(0, ...members.map(pairingsOf)) : field.rounds
  const limit = (field.win * games + tieBreak.limit * ONE_POINT) / 2
  return (id) => {
    const parts = historyOf(field, id)
      .filter(isPairing)
      .map((scored): Part => {
        const score = scoreOf(field, scored.opponent)
        if (score >= limit) return { of: scored, value: toDecimal(scored.points) }
        return { of: scored, value: 0, remark: { kind: 'below-limit', score: toDecimal(score) } }
      })
    return { value: totalOf(parts), parts, method: { kind: 'koya', limit: toDecimal(limit) } }
  }
}

/** C.07 13.4. The divisor can come out as zero, where the regulation is silent; it is then 1. */
export function scheduleStrength(primary: Field, secondary: Field, tieBreak: TieBreak): Measure {
  const divisor = tieBreak.divisor ?? Math.max(1, Math.floor((primary.win * primary.rounds) / (secondary.win || 1)))
  const strength = buchholz(primary, tieBreak)
  return (id) => {
    const { parts } = strength(id)
    const score = scoreOf(secondary, id)
    const value = toDecimal(score + Math.round(Math.round(totalOf(parts) * ONE_POINT) / divisor))
    return { value, parts, method: { kind: 'schedule', secondary: toDecimal(score), divisor } }
  }
}
