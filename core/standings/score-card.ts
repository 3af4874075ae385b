import type { Fraction, PlayerId, Tournament } from '../model'
import { formatPoints } from '../model/points'
import { isTeamEvent } from '../systems/traits'
import { formatFraction, sumOfFractions } from './keizer/fraction'
import { ladderRowOf } from './keizer/standings'
import { contestAfter } from './scores/contest'
import { latestStandingsRound } from './scores/latest-round'
import { playerHistories } from './scores/player-histories'
import { pointsOf, type ScoredRound } from './scores/scored-round'
import { standingsTables } from './standings'
import type { RankingRow, Standings } from './types'

export interface ScoreLine {
  readonly scored: ScoredRound
  /** What the round is worth on a Keizer ladder today. */
  readonly earns?: string
  /** So far, counted as the standings count. Undefined for a round that they do not cover yet. */
  readonly total?: string
}

/** One player's rounds on paper. */
export interface ScoreCard {
  /** Undefined for someone without a row of their own: a team's player, or a newcomer to a ladder. */
  readonly standing?: { readonly table: Standings; readonly row: RankingRow }
  /** One per paired round. */
  readonly lines: readonly ScoreLine[]
}

type Figures = Omit<ScoreLine, 'scored'>

function pointFigures(history: readonly ScoredRound[], start: number): Figures[] {
  const counted = (upTo: number): ScoredRound[] => history.slice(0, upTo).filter(({ annulled }) => !annulled)
  return history.map(({ round }) => ({ total: formatPoints(start + pointsOf(counted(round))) }))
}

function figuresOf(table: Standings, row: RankingRow): Figures[] {
  const rung = ladderRowOf(table, row.id)
  if (!table.ladder || !rung) return pointFigures(row.history, row.extraPoints)
  const { addOwnValue, notation } = table.ladder
  const start: Fraction[] = addOwnValue ? [rung.value] : []
  const worths = rung.rounds.map(({ worth }) => worth)
  return worths.map((worth, index) => ({
    earns: formatFraction(worth, notation),
    total: formatFraction(sumOfFractions([...start, ...worths.slice(0, index + 1)]), notation),
  }))
}

/** Every player's card. The last total on it is the one in the standings. */
export function scoreCards(tournament: Tournament): Map<PlayerId, ScoreCard> {
  const paired = tournament.rounds.length
  const latest = latestStandingsRound(tournament)
  const inTeams = isTeamEvent(tournament.settings)
  const { shown } = contestAfter(tournament, paired)
  const standings = new Map(
    standingsTables(tournament).flatMap((table) =>
      [...table.rows, ...table.expelled].map((row) => [row.id, { table, row }] as const),
    ),
  )
  return new Map(
    Array.from(playerHistories(tournament, paired), ([id, own]) => {
      const standing = standings.get(id)
      const unlisted = inTeams ? pointFigures(own.slice(0, latest), 0) : []
      const figures = standing ? figuresOf(standing.table, standing.row) : unlisted
      const lines = (shown.get(id) ?? own).map((scored, index) => ({ scored, ...figures[index] }))
      return [id, { standing, lines }]
    }),
  )
}
