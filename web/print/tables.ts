import type { Cell, Grid, GridColumn } from '../../core/formats/grids'
import { isTeamEvent } from '../../core/systems/traits'
import { hasLeft } from '../../core/tournament/seating'
import type { TableFilter } from '../../core/views/affiliations'
import { clubOrTeam, type PlayerOrder, playerList } from '../../core/views/player-list'
import { dotted } from '../public/wording'
import type { PrintSource } from './source'

/** A row that is a string is a heading across the table. */
export interface PrintedTable {
  readonly title: string
  readonly facts?: string
  /** Why it is not final, if it is not. */
  readonly caveat?: string
  readonly columns: readonly GridColumn[]
  readonly rows: readonly (readonly Cell[] | string)[]
}

export type Column = readonly [heading: string, kind: GridColumn['kind']]

/** Leaves out the columns in which nothing stands, except a round's, which is there to be written in. */
export function tableOf(
  head: Omit<PrintedTable, 'columns' | 'rows'>,
  all: readonly Column[],
  rows: PrintedTable['rows'],
): PrintedTable {
  const isUsed = all.map(
    ([, kind], at) => kind === 'round' || rows.some((row) => typeof row !== 'string' && (row[at] ?? '') !== ''),
  )
  return {
    ...head,
    columns: all.filter((_, at) => isUsed[at]).map(([heading, kind]) => ({ heading, kind })),
    rows: rows.map((row) => (typeof row === 'string' ? row : row.filter((_, at) => isUsed[at]))),
  }
}

export function orderNames({
  text,
  tournament,
}: Pick<PrintSource, 'text' | 'tournament'>): Record<PlayerOrder, string> {
  const { team, ...orders } = text.playerOrders
  return isTeamEvent(tournament.settings) ? { ...orders, club: team } : orders
}

export function playersTable(source: PrintSource, order: PlayerOrder): PrintedTable {
  const { text, tournament, language } = source
  return tableOf(
    {
      title: text.documents.players.name,
      facts: order === 'number' ? undefined : orderNames(source)[order],
      caveat: tournament.numbering ? undefined : text.provisionalNumbers,
    },
    [
      [text.number, 'number'],
      [text.title, 'text'],
      [text.name, 'name'],
      [text.rating, 'number'],
      [text.federation, 'text'],
      [isTeamEvent(tournament.settings) ? text.team : text.club, 'name'],
      ['FIDE ID', 'number'],
      [text.remark, 'text'],
    ],
    playerList(tournament, order, language).map((player) => [
      player.pairingNumber,
      player.title,
      player.name,
      source.rating(player),
      player.federation,
      clubOrTeam(tournament, player),
      player.fideId,
      hasLeft(player) ? text.left : '',
    ]),
  )
}

export const gridTable = ({ text }: PrintSource, name: string, grid: Grid, filter: TableFilter): PrintedTable => ({
  title: grid.afterRound > 0 ? `${name} · ${text.afterRound({ round: grid.afterRound })}` : name,
  facts: dotted(grid.category, filter.name),
  caveat: grid.notFinal ? text.notFinal : undefined,
  columns: grid.columns,
  rows: grid.rows,
})
