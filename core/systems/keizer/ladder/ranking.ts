import type { Fraction, ParticipantId, PlayerId, Tournament } from '../../../model'
import { toPoints } from '../../../model/points'
import type { Figure, NoteName, Ranking, RankingRow, RoundTally } from '../../../standings/ranking'
import { isProvisional, type ScoredRound } from '../../../standings/scores/scored-round'
import type { EarningKind } from './earnings'
import { decimalOf, formatFraction, fraction, type Notation, notationFor, sumOfFractions } from './fraction'
import { keizerLadder, type Rung } from './ladder'

/** What one round is worth today: `share` of `value`, which is the opponent's in a game and otherwise one's own. */
export interface RoundWorth {
  readonly round: number
  readonly kind: EarningKind
  readonly opponent: string | null
  readonly share: Fraction
  readonly value: Fraction
  readonly worth: Fraction
}

export interface LadderRow extends RankingRow {
  readonly value: Fraction
  readonly total: Fraction
  readonly wins: number
  readonly draws: number
  readonly losses: number
  /** These add up to the total, with the own value where the club adds it. */
  readonly worths: readonly RoundWorth[]
}

/** An expelled player has no rank but keeps a place, whose value their opponents earn. The ranks skip that place. */
export interface LadderRanking extends Ranking<LadderRow> {
  readonly notation: Notation
  readonly addOwnValue: boolean
  readonly unfinishedGames: number
}

export const isLadder = (ranking: Ranking): ranking is LadderRanking => ranking.system === 'keizer'

function roundWorths({ history, earnings }: Rung, rungs: ReadonlyMap<PlayerId | null, Rung>): RoundWorth[] {
  return earnings.map(({ kind, share, of }, index) => {
    const past = history[index]
    const opponent = past && past.kind !== 'bye' ? rungs.get(past.opponent)?.player.name : null
    const value = rungs.get(of)?.value ?? [0, 1]
    const worth = fraction(share[0] * value[0], share[1] * value[1])
    return { round: index + 1, kind, opponent: opponent ?? null, share, value, worth }
  })
}

function onLadder(scored: ScoredRound, worth: Fraction | undefined, notation: Notation): ScoredRound {
  // A postponed game is no provisional draw here: it scores nothing until it is played.
  if (scored.open) return { ...scored, result: null, points: 0 }
  const hadNoOpponent = scored.opponent === null && scored.kind !== 'out'
  if (!worth || !hadNoOpponent) return scored
  return { ...scored, points: toPoints(decimalOf(worth)), earned: formatFraction(worth, notation) }
}

const timesOf = ({ earnings }: Rung, wanted: EarningKind): number =>
  earnings.filter(({ kind }) => kind === wanted).length

function rowOf(row: RankingRow, rung: Rung, worths: readonly RoundWorth[], notation: Notation): LadderRow {
  const { value, total } = rung
  const rank = row.status === 'expelled' ? null : rung.place
  const [wins, draws, losses] = [timesOf(rung, 'win'), timesOf(rung, 'draw'), timesOf(rung, 'loss')]
  const figureOf = (amount: Fraction): Figure => ({ value: decimalOf(amount), text: formatFraction(amount, notation) })
  return {
    ...row,
    rank,
    overallRank: rank,
    points: toPoints(decimalOf(total)),
    score: formatFraction(total, notation),
    extraPoints: 0,
    figures: [figureOf(value), ...[wins, draws, losses].map((times) => figureOf([times, 1]))],
    behindOn: null,
    history: row.history.map((scored, index) => onLadder(scored, worths[index]?.worth, notation)),
    value,
    total,
    wins,
    draws,
    losses,
    worths,
  }
}

function tallyOf({ value, worths }: LadderRow, addOwnValue: boolean, notation: Notation): RoundTally[] {
  let total: Fraction = addOwnValue ? value : [0, 1]
  return worths.map(({ worth }) => {
    total = sumOfFractions([total, worth])
    return { earns: formatFraction(worth, notation), total: formatFraction(total, notation) }
  })
}

/** Gives a ranking of everyone the ladder's members, order and totals, in place of those by game points. */
export function rankOnLadder(everyone: Ranking, tournament: Tournament): LadderRanking {
  const { addOwnValue } = tournament.settings.keizer
  const { rungs, averaged, placeAfter } = keizerLadder(tournament, everyone.afterRound)
  const rungOf = new Map(rungs.map((rung) => [rung.player.id, rung]))
  const worked = rungs.map((rung) => ({ rung, worths: roundWorths(rung, rungOf) }))
  const notation = notationFor(
    worked.flatMap(({ rung, worths }) => [rung.value, rung.total, ...worths.map(({ worth }) => worth)]),
  )
  const byId = new Map<ParticipantId, RankingRow>([...everyone.rows, ...everyone.expelled].map((row) => [row.id, row]))
  const all = worked.flatMap(({ rung, worths }) => {
    const row = byId.get(rung.player.id)
    return row ? rowOf(row, rung, worths, notation) : []
  })
  const rows = all.filter(({ status }) => status !== 'expelled')
  const expelled = all.filter(({ status }) => status === 'expelled')
  const notes: NoteName[] = []
  if (averaged) notes.push('averaged')
  if (expelled.length > 0) notes.push('hiddenPlace')
  return {
    ...everyone,
    scoreName: 'total',
    figures: ['value', 'wins', 'draws', 'losses'],
    brief: true,
    hasEarnings: true,
    rows,
    expelled,
    placeCount: all.length,
    // The first round is paired from a ladder by rating.
    hasOrder: everyone.hasOrder || rows.length > 0,
    notes: { table: notes, cells: 'ladderCells', score: addOwnValue ? 'withOwnValue' : undefined },
    anyProvisional: rows.some(({ open, history }) => open && history.some(isProvisional)),
    rowsLevelWith: (id) => all.filter((row) => row.id === id),
    placeAfter: (id, round) => (byId.get(id)?.status === 'expelled' ? null : placeAfter(id, round)),
    tally: (row) => tallyOf(row, addOwnValue, notation),
    notation,
    addOwnValue,
    unfinishedGames: rungs.reduce((sum, rung) => sum + timesOf(rung, 'unfinished'), 0) / 2,
  }
}
