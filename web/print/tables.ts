import type { Cell, Grid, GridColumn } from '../../core/formats/grids'
import { isTeamEvent } from '../../core/systems/traits'
import { numbered } from '../../core/tournament/numbers'
import { hasLeft } from '../../core/tournament/seating'
import { type PrintSource, teamOf } from './source'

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

export function playersTable(source: PrintSource): PrintedTable {
  const { text, tournament } = source
  const players = numbered(tournament).players.toSorted((a, b) => (a.pairingNumber ?? 0) - (b.pairingNumber ?? 0))
  return tableOf(
    { title: text.documents.players.name, caveat: tournament.numbering ? undefined : text.provisionalNumbers },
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
    players.map((player) => [
      player.pairingNumber,
      player.title,
      player.name,
      source.rating(player),
      player.federation,
      isTeamEvent(tournament.settings) ? teamOf(source, player) : player.club,
      player.fideId,
      hasLeft(player) ? text.left : '',
    ]),
  )
}

export const gridTable = ({ text }: PrintSource, name: string, grid: Grid): PrintedTable => ({
  title: grid.afterRound > 0 ? `${name} · ${text.afterRound({ round: grid.afterRound })}` : name,
  facts: grid.category ?? undefined,
  caveat: grid.notFinal ? text.notFinal : undefined,
  columns: grid.columns,
  rows: grid.rows,
})
