import type { Fraction, PlayerId, Title, Tournament } from '../../model'
import { tournamentRating } from '../../tournament/ratings'
import { latestStandingsRound } from '../scores/latest-round'
import type { EarningKind } from './earnings'
import { fraction, type Notation, notationFor } from './fraction'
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

export interface KeizerRow {
  readonly player: PlayerId
  readonly name: string
  readonly title: Title | null
  readonly rating: number | null
  readonly withdrawn: boolean
  /** An expelled player's place is skipped. */
  readonly place: number
  readonly value: Fraction
  readonly total: Fraction
  readonly wins: number
  readonly draws: number
  readonly losses: number
  /** These add up to the total, with the own value where the club adds it. */
  readonly rounds: readonly RoundWorth[]
}

/** Plain JSON with nothing private in it, so that it can go to spectators as it is. */
export interface KeizerTable {
  readonly afterRound: number
  readonly rows: readonly KeizerRow[]
  /** Their rows are hidden, but they keep a place whose value their opponents earn. */
  readonly expelled: readonly KeizerRow[]
  readonly notation: Notation
  readonly addOwnValue: boolean
  readonly averaged: boolean
  readonly unfinishedGames: number
}

function roundWorths({ history, earnings }: Rung, rungs: ReadonlyMap<PlayerId | null, Rung>): RoundWorth[] {
  return earnings.map(({ kind, share, of }, index) => {
    const scored = history[index]
    const opponent = scored && scored.kind !== 'bye' ? rungs.get(scored.opponent)?.player.name : null
    const value = rungs.get(of)?.value ?? [0, 1]
    const worth = fraction(share[0] * value[0], share[1] * value[1])
    return { round: index + 1, kind, opponent: opponent ?? null, share, value, worth }
  })
}

export function keizerTable(tournament: Tournament, afterRound = latestStandingsRound(tournament)): KeizerTable {
  const { settings } = tournament
  const { rungs, averaged } = keizerLadder(tournament, afterRound)
  const byPlayer = new Map(rungs.map((rung) => [rung.player.id, rung]))
  const count = ({ earnings }: Rung, wanted: EarningKind): number =>
    earnings.filter(({ kind }) => kind === wanted).length
  const rowOf = (rung: Rung): KeizerRow => ({
    player: rung.player.id,
    name: rung.player.name,
    title: rung.player.title,
    rating: tournamentRating(rung.player, settings.rating),
    withdrawn: rung.player.status === 'withdrawn',
    place: rung.place,
    value: rung.value,
    total: rung.total,
    wins: count(rung, 'win'),
    draws: count(rung, 'draw'),
    losses: count(rung, 'loss'),
    rounds: roundWorths(rung, byPlayer),
  })
  const rows = rungs.filter(({ player }) => player.status !== 'expelled').map(rowOf)
  const expelled = rungs.filter(({ player }) => player.status === 'expelled').map(rowOf)
  const figures = [...rows, ...expelled].flatMap(({ value, total, rounds }) => [
    value,
    total,
    ...rounds.map(({ worth }) => worth),
  ])
  return {
    afterRound,
    rows,
    expelled,
    notation: notationFor(figures),
    addOwnValue: settings.keizer.addOwnValue,
    averaged,
    unfinishedGames: rungs.reduce((sum, rung) => sum + count(rung, 'unfinished'), 0) / 2,
  }
}
