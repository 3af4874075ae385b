import { previewText } from '#locales/preview'
import { fixedBoardsOf } from '../../../../core/systems/dutch/preview/classify'
import { titled } from '../../../../core/text/names'
import { playersOn } from '../../../../core/tournament/seating'
import { colourLabel } from '../../../print/sheet-words'
import type { PrintSource } from '../../../print/source'
import { type PrintedTable, tableOf } from '../../../print/tables'
import type { Finished } from './sources'
import { gamesLabel, linesByName, withFixedTable } from './wording'

export const LISTS = ['boards', 'names'] as const
export type ListName = (typeof LISTS)[number]

function headOf(
  source: PrintSource,
  { round, games }: Finished,
  list: ListName,
): Omit<PrintedTable, 'columns' | 'rows'> {
  const t = previewText[source.language]
  return {
    title: `${t.lists[list]} · ${source.text.round({ round })}`,
    facts: games.length > 0 ? `${t.stillPlaying}: ${gamesLabel(source, games)}` : undefined,
    caveat: t.provisional,
  }
}

function fixedBoardsTable(source: PrintSource, state: Finished): PrintedTable {
  const rows = fixedBoardsOf(state.preview).map((board) => [
    withFixedTable(source, `${board.number}`, playersOn(board)),
    ...[board.white, board.black].map(source.player).flatMap((player) => [titled(player), source.rating(player)]),
  ])
  return tableOf(
    headOf(source, state, 'boards'),
    [
      [source.text.board, 'points'],
      [source.text.white, 'name'],
      [source.text.rating, 'number'],
      [source.text.black, 'name'],
      [source.text.rating, 'number'],
    ],
    rows,
  )
}

function byNameTable(source: PrintSource, state: Finished): PrintedTable {
  const rows = linesByName(source, state.preview).map(({ player, kind, board, colour, opponent }) => [
    player.name,
    board,
    colour ? colourLabel(source, colour) : '',
    opponent,
    kind === 'bye' ? '' : previewText[source.language].kinds[kind],
  ])
  return tableOf(
    headOf(source, state, 'names'),
    [
      [source.text.name, 'name'],
      [source.text.board, 'points'],
      [source.text.colour, 'text'],
      [source.text.opponent, 'name'],
      [previewText[source.language].status, 'text'],
    ],
    rows,
  )
}

/** Undefined for the fixed boards while there are none. */
export function printedList(source: PrintSource, state: Finished, list: ListName): PrintedTable | undefined {
  const table = (list === 'boards' ? fixedBoardsTable : byNameTable)(source, state)
  return table.rows.length > 0 ? table : undefined
}
