import { toDecimal } from '../../core/model/points'
import { titled } from '../../core/text/names'
import type { TableFilter } from '../../core/views/affiliations'
import { boardResults, boardResultsPassing } from '../../core/views/board-results'
import { dotted } from '../public/wording'
import type { PrintSource } from './source'
import { type PrintedTable, tableOf } from './tables'

export function rostersTable(source: PrintSource): PrintedTable {
  const { text, tournament } = source
  const teams = tournament.teams.toSorted((one, other) => (one.pairingNumber ?? 0) - (other.pairingNumber ?? 0))
  return tableOf(
    { title: text.documents.rosters.name },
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
        .map(source.player)
        .map((player, at) => [
          at + 1,
          titled(player),
          source.rating(player),
          player?.federation ?? '',
          player?.fideId ?? '',
        ]),
    ]),
  )
}

export function boardPrizesTable({ text, tournament }: PrintSource, filter: TableFilter): PrintedTable {
  const rows = boardResultsPassing(boardResults(tournament), filter).flatMap(({ board, rows }) => [
    `${text.board} ${board}`,
    ...rows.map((row) => [
      row.rank,
      titled(row.player),
      row.team?.name ?? '',
      toDecimal(row.points),
      row.games,
      row.percentage,
    ]),
  ])
  return tableOf(
    { title: text.documents['board-prizes'].name, facts: dotted(filter.name, text.boardPrizeRule) },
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
