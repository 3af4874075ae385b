import type { ParticipantId } from '../../model'
import { toPoints } from '../../model/points'
import type { ScoredRound } from '../scores/scored-round'
import type { RankingRow, Standings } from '../types'
import { decimalOf, formatFraction } from './fraction'
import type { KeizerRow, KeizerTable } from './table'

function onLadder(scored: ScoredRound, { rounds }: KeizerRow, { notation }: KeizerTable): ScoredRound {
  // A postponed game is no provisional draw here: it scores nothing until it is played.
  if (scored.open) return { ...scored, result: null, points: 0 }
  const worth = rounds[scored.round - 1]?.worth
  const hadNoOpponent = scored.opponent === null && scored.kind !== 'out'
  if (!worth || !hadNoOpponent) return scored
  return { ...scored, points: toPoints(decimalOf(worth)), ladderWorth: formatFraction(worth, notation) }
}

/** Gives a table the ladder's members, order and totals in place of those by game points. */
export function followingLadder(table: Standings, ladder: KeizerTable): Standings {
  const byId = new Map<ParticipantId, RankingRow>([...table.rows, ...table.expelled].map((row) => [row.id, row]))
  const rowOf = (rung: KeizerRow): RankingRow[] => {
    const row = byId.get(rung.player)
    if (!row) return []
    const place = row.status === 'expelled' ? null : rung.place
    return [
      {
        ...row,
        rank: place,
        overallRank: place,
        points: toPoints(decimalOf(rung.total)),
        score: formatFraction(rung.total, ladder.notation),
        extraPoints: 0,
        behindOn: null,
        history: row.history.map((scored) => onLadder(scored, rung, ladder)),
      },
    ]
  }
  return { ...table, ladder, rows: ladder.rows.flatMap(rowOf), expelled: ladder.expelled.flatMap(rowOf) }
}

/** A player's line on the ladder that a table follows, if it follows one. */
export const ladderRowOf = ({ ladder }: Standings, id: ParticipantId): KeizerRow | undefined =>
  ladder ? [...ladder.rows, ...ladder.expelled].find(({ player }) => player === id) : undefined
