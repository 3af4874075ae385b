import { type Points, toDecimal } from '../../core/points'
import { seatEntry } from '../../core/tournament/entries'
import type { Player } from '../../core/tournament/model'
import { type Job, teamOf, titled } from './job'
import { type PrintedTable, tableOf } from './tables'

export function rostersTable(job: Job): PrintedTable {
  const { text, tournament } = job
  const teams = tournament.teams.toSorted((one, other) => (one.pairingNumber ?? 0) - (other.pairingNumber ?? 0))
  return tableOf(
    { title: text.documents.rosters[0] },
    [
      [text.board, 'number'],
      [text.name, 'name'],
      [text.rating, 'number'],
      [text.federation, 'text'],
      ['FIDE ID', 'number'],
    ],
    teams.flatMap(({ pairingNumber, name, roster }) => [
      pairingNumber ? `${pairingNumber}. ${name}` : name,
      ...roster
        .map(job.player)
        .map((player, at) => [
          at + 1,
          titled(player),
          job.rating(player),
          player?.federation ?? '',
          player?.fideId ?? '',
        ]),
    ]),
  )
}

interface Tally {
  readonly player: Player
  readonly boards: number[]
  points: Points
}

/** The board on which someone sat most often, and the higher one if that leaves a choice. */
function usualBoard({ boards }: Tally): number {
  const times = (board: number): number => boards.filter((each) => each === board).length
  return boards.toSorted((one, other) => times(other) - times(one) || one - other)[0] ?? 0
}

/** Games played over the board count, ranked by points and then by fewer games. */
export function boardPrizesTable(job: Job): PrintedTable {
  const { text, tournament } = job
  const { scoring } = tournament.settings
  const tallies = new Map<Player, Tally>()
  for (const board of tournament.rounds.flatMap(({ boards }) => boards)) {
    for (const colour of ['white', 'black'] as const) {
      const [player, entry] = [job.player(board[colour]), seatEntry(scoring, board, colour)]
      if (!player || !board.match || entry.kind !== 'game' || entry.state !== 'finished') continue
      const tally = tallies.get(player) ?? { player, boards: [], points: 0 }
      tally.boards.push(board.match.board)
      tally.points += entry.points
      tallies.set(player, tally)
    }
  }
  const order = (one: Tally, other: Tally): number =>
    other.points - one.points || one.boards.length - other.boards.length
  const ranked = [...tallies.values()].sort(order)
  const rows = [...new Set(ranked.map(usualBoard))]
    .sort((one, other) => one - other)
    .flatMap((board) => [
      `${text.board} ${board}`,
      ...ranked
        .filter((tally) => usualBoard(tally) === board)
        .map((tally, _, rivals) => [
          rivals.findIndex((rival) => order(rival, tally) === 0) + 1,
          titled(tally.player),
          teamOf(job, tally.player),
          toDecimal(tally.points),
          tally.boards.length,
          Math.round((100 * tally.points) / (scoring.win * tally.boards.length)),
        ]),
    ])
  return tableOf(
    { title: text.documents['board-prizes'][0], facts: text.boardPrizeRule },
    [
      [text.rank, 'number'],
      [text.name, 'name'],
      [text.team, 'name'],
      [text.points, 'points'],
      [text.games, 'number'],
      ['%', 'number'],
    ],
    rows,
  )
}
