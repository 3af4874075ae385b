import type { Fraction, PlayerId, Title, Tournament } from '../../tournament/model'
import { tournamentRating } from '../../tournament/ratings'
import type { EarningKind } from './earnings'
import { fraction } from './fraction'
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
  readonly addOwnValue: boolean
  readonly averaged: boolean
  readonly hiddenPlaces: number
  readonly unfinishedGames: number
}

function roundWorths({ entries, earnings }: Rung, rungs: ReadonlyMap<PlayerId | null, Rung>): RoundWorth[] {
  return earnings.map(({ kind, share, of }, index) => {
    const entry = entries[index]
    const opponent = entry && entry.kind !== 'bye' ? rungs.get(entry.opponent)?.player.name : null
    const value = rungs.get(of)?.value ?? [0, 1]
    const worth = fraction(share[0] * value[0], share[1] * value[1])
    return { round: index + 1, kind, opponent: opponent ?? null, share, value, worth }
  })
}

export function keizerTable(tournament: Tournament, afterRound = tournament.rounds.length): KeizerTable {
  const { settings } = tournament
  const { rungs, averaged } = keizerLadder(tournament, afterRound)
  const byPlayer = new Map(rungs.map((rung) => [rung.player.id, rung]))
  const count = ({ earnings }: Rung, wanted: EarningKind): number =>
    earnings.filter(({ kind }) => kind === wanted).length
  const rows = rungs
    .filter(({ player }) => player.status !== 'expelled')
    .map((rung) => ({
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
    }))
  return {
    afterRound,
    rows,
    addOwnValue: settings.keizer.addOwnValue,
    averaged,
    hiddenPlaces: rungs.length - rows.length,
    unfinishedGames: rungs.reduce((sum, rung) => sum + count(rung, 'unfinished'), 0) / 2,
  }
}
