import type { Player, PlayerId, Team, Tournament } from '../model'
import type { Points } from '../model/points'
import { roundInSeat } from '../tournament/player-rounds'
import { teamsByPlayer } from '../tournament/teams'
import type { TableFilter } from './affiliations'
import { latestStandingsRound } from './progress'

interface BoardResult {
  /** Shared by those level on points and games. */
  readonly rank: number
  readonly player: Player
  readonly team: Team | undefined
  readonly points: Points
  readonly games: number
  /** Of the points on offer, rounded. */
  readonly percentage: number
}

export interface BoardResults {
  readonly board: number
  readonly rows: readonly BoardResult[]
}

interface Game {
  readonly board: number
  readonly points: Points
}

function gamesByPlayer({ rounds, settings }: Tournament, afterRound: number): Map<PlayerId, Game[]> {
  const games = new Map<PlayerId, Game[]>()
  for (const board of rounds.slice(0, afterRound).flatMap(({ boards }) => boards)) {
    for (const colour of ['white', 'black'] as const) {
      const player = board[colour]
      const scored = roundInSeat(settings.scoring, board, colour)
      if (!player || !board.match || scored.kind !== 'game' || scored.state !== 'finished') continue
      games.set(player, [...(games.get(player) ?? []), { board: board.match.board, points: scored.points }])
    }
  }
  return games
}

/** The board on which someone sat most often, and the higher one if that leaves a choice. */
function usualBoard(games: readonly Game[]): number | undefined {
  const times = (board: number): number => games.filter((game) => game.board === board).length
  return games.map(({ board }) => board).sort((one, other) => times(other) - times(one) || one - other)[0]
}

type Tally = Pick<BoardResult, 'points' | 'games'>

const bestFirst = (one: Tally, other: Tally): number => other.points - one.points || one.games - other.games

/** For board prizes: games played over the board count, ranked by points and then by fewer games. */
export function boardResults(tournament: Tournament, afterRound = latestStandingsRound(tournament)): BoardResults[] {
  const { players, teams, settings } = tournament
  const played = gamesByPlayer(tournament, afterRound)
  const teamOf = teamsByPlayer(teams)
  const tallies = players.map((player) => {
    const games = played.get(player.id) ?? []
    const points = games.reduce((sum, game) => sum + game.points, 0)
    const percentage = Math.round((100 * points) / (settings.scoring.win * games.length))
    return { board: usualBoard(games), player, team: teamOf.get(player.id), points, games: games.length, percentage }
  })
  const boards = [...new Set(tallies.flatMap(({ board }) => board ?? []))].sort((one, other) => one - other)
  return boards.map((board) => {
    const rivals = tallies.filter((tally) => tally.board === board).sort(bestFirst)
    const rankOf = (tally: Tally): number => rivals.findIndex((rival) => bestFirst(rival, tally) === 0) + 1
    return { board, rows: rivals.map((tally) => ({ ...tally, rank: rankOf(tally) })) }
  })
}

/** Only the boards at which the filter leaves someone. */
export const boardResultsPassing = (boards: readonly BoardResults[], filter: TableFilter): BoardResults[] =>
  boards
    .map(({ board, rows }) => ({ board, rows: rows.filter(({ player }) => filter.has(player)) }))
    .filter(({ rows }) => rows.length > 0)
