import { previewText } from '#locales/preview'
import { fixedBoardsOf } from '../../../../core/systems/dutch/preview/classify'
import { boardLabel, type Job, titled } from '../../../print/job'
import { type PrintedTable, tableOf } from '../../../print/tables'
import type { Finished } from './live-preview'
import { gamesLabel, linesByName } from './wording'

export const LISTS = ['boards', 'names'] as const
export type ListName = (typeof LISTS)[number]

function headOf(job: Job, { round, games }: Finished, list: ListName): Omit<PrintedTable, 'columns' | 'rows'> {
  const t = previewText[job.language]
  return {
    title: `${t.lists[list]} · ${job.text.round({ round })}`,
    facts: games.length > 0 ? `${t.stillPlaying}: ${gamesLabel(job, games)}` : undefined,
    caveat: t.provisional,
  }
}

function fixedBoardsTable(job: Job, state: Finished): PrintedTable {
  const rows = fixedBoardsOf(state.preview).map((board) => [
    boardLabel(job, { ...board, result: null }),
    ...[board.white, board.black].map(job.player).flatMap((player) => [titled(player), job.rating(player)]),
  ])
  return tableOf(
    headOf(job, state, 'boards'),
    [
      [job.text.board, 'points'],
      [job.text.white, 'name'],
      [job.text.rating, 'number'],
      [job.text.black, 'name'],
      [job.text.rating, 'number'],
    ],
    rows,
  )
}

const DISCS = { white: '○', black: '●' }

function byNameTable(job: Job, state: Finished): PrintedTable {
  const rows = linesByName(job, state.preview).map(({ player, kind, board, colour, opponent }) => [
    player.name,
    board,
    colour ? `${DISCS[colour]}\u00a0${job.text[colour]}` : '',
    opponent,
    kind === 'bye' ? '' : previewText[job.language].kinds[kind],
  ])
  return tableOf(
    headOf(job, state, 'names'),
    [
      [job.text.name, 'name'],
      [job.text.board, 'points'],
      [job.text.colour, 'text'],
      [job.text.opponent, 'name'],
      [previewText[job.language].status, 'text'],
    ],
    rows,
  )
}

/** Undefined for the fixed boards while there are none. */
export function printedList(job: Job, state: Finished, list: ListName): PrintedTable | undefined {
  const table = (list === 'boards' ? fixedBoardsTable : byNameTable)(job, state)
  return table.rows.length > 0 ? table : undefined
}
