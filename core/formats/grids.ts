import { formatsText } from '#locales/formats'
import { rankingText } from '#locales/ranking'
import type { Language } from '../../locales/languages'
import type { Tournament } from '../model'
import { toDecimal } from '../model/points'
import type { Ranking, RankingRow } from '../standings/ranking'
import {
  type Crosstable,
  type CrosstableCell,
  type CrosstableRow,
  cellsByOpponent,
  crosstable,
  formatCell,
  formatOutcome,
} from '../views/crosstable'
import { rankings } from '../views/ranking'
import { notesOn, remarkOn, starredName } from '../views/ranking-wording'

export type Cell = string | number | null

export interface GridColumn {
  readonly heading: string
  readonly kind: 'name' | 'text' | 'number' | 'points' | 'round'
}

/** A ranking or a crosstable as plain cells, for a spreadsheet or for paper. */
export interface Grid {
  readonly category: string | null
  readonly afterRound: number
  readonly notFinal: boolean
  /** For under the table on paper. A file has only rows, so that programs can read it. */
  readonly notes: readonly string[]
  readonly columns: readonly GridColumn[]
  readonly rows: readonly (readonly Cell[])[]
}

/** What a file holds of it. */
export type FileGrid = Pick<Grid, 'category' | 'columns' | 'rows'>

export interface GridOptions {
  readonly language: Language
  readonly afterRound?: number
  /** Paper has the figures and marks as the screen shows them, and a spreadsheet has numbers and bare names. */
  readonly onPaper?: boolean
}

type Column<Row = RankingRow> = readonly [heading: string, kind: GridColumn['kind'], value: (row: Row) => Cell]

/** A text column that is empty throughout is left out. */
function gridOf<Row>(ranking: Ranking, all: readonly Column<Row>[], rows: readonly Row[], notes: string[]): Grid {
  const columns = all.filter(([, kind, value]) => kind !== 'text' || rows.some(value))
  return {
    category: ranking.category?.name ?? null,
    afterRound: ranking.afterRound,
    notFinal: ranking.notFinal,
    notes,
    columns: columns.map(([heading, kind]) => ({ heading, kind })),
    rows: rows.map((row) => columns.map(([, , value]) => value(row))),
  }
}

const rounded = (value: number | null | undefined): Cell =>
  typeof value === 'number' ? Number(value.toFixed(4)) : null

function names({ language, onPaper }: GridOptions): Column[] {
  const { headings } = formatsText[language]
  return [
    [headings.title, 'text', (row) => row.title],
    [headings.name, 'name', (row) => (onPaper ? starredName(row) : row.name)],
  ]
}

function identity({ rows }: Ranking, options: GridOptions): Column[] {
  const { headings } = formatsText[options.language]
  return [
    ...names(options),
    [headings.rating, rows.some(({ rating }) => rating) ? 'number' : 'text', (row) => row.rating],
    [headings.federation, 'text', (row) => row.federation],
  ]
}

const scores = ({ scoreName, columns, beforeScore }: Ranking, { language, onPaper }: GridOptions): Column[] =>
  columns
    .map(({ code }, at): Column => [code, 'number', (row) => rounded(row.values[at])])
    .toSpliced(beforeScore, 0, [
      rankingText[language].scores[scoreName].listed,
      'points',
      (row) => (onPaper ? row.score : toDecimal(row.points)),
    ])

const figures = (ranking: Ranking, { language, onPaper }: GridOptions): Column[] =>
  ranking.figures.map((name, at) => [
    rankingText[language].figures[name],
    'number',
    (row) => row.figures[at]?.[onPaper ? 'text' : 'value'] ?? null,
  ])

/** A spreadsheet's names are bare, so it says here what paper says with a star. */
function remark({ language, onPaper }: GridOptions): Column {
  const text = rankingText[language]
  const remarks = (row: RankingRow): Cell =>
    [remarkOn(row, language), row.open && !onPaper && text.openGame].filter(Boolean).join('; ') || null
  return [text.remark, 'text', remarks]
}

function standingsGrid(ranking: Ranking, options: GridOptions): Grid {
  const { headings } = formatsText[options.language]
  const who: Column[] = ranking.brief
    ? [...names(options), [headings.rating, 'number', (row) => row.rating]]
    : [
        [headings.number, 'number', (row) => row.pairingNumber],
        ...identity(ranking, options),
        [headings.club, 'text', (row) => row.club],
      ]
  const columns: Column[] = [
    [headings.rank, 'number', (row) => row.rank],
    ...who,
    ...scores(ranking, options),
    ...figures(ranking, options),
    remark(options),
  ]
  return gridOf(ranking, columns, ranking.rows, notesOn(ranking, options.language))
}

function gameColumns(
  { isSquare, columnCount }: Crosstable,
  { language, onPaper }: GridOptions,
): Column<CrosstableRow>[] {
  const { headings } = formatsText[language]
  const written = (cell: CrosstableCell): Cell =>
    cell.earned && !onPaper ? toDecimal(cell.points) : formatCell(cell, headings.colours)
  const outcome = (cell: CrosstableCell): string =>
    cell.annulled && onPaper ? `[${formatOutcome(cell)}]` : formatOutcome(cell)
  const against = (row: CrosstableRow, at: number): Cell =>
    row.number === at + 1 ? '×' : (cellsByOpponent(row, columnCount)[at] ?? []).map(outcome).join(' ')
  return Array.from({ length: columnCount }, (_, at) =>
    isSquare
      ? [`${at + 1}`, 'round', (row) => against(row, at)]
      : [`${headings.round}${at + 1}`, 'round', ({ cells }) => (cells[at] ? written(cells[at]) : '')],
  )
}

function crosstableGrid(ranking: Ranking, options: GridOptions): Grid {
  const { headings } = formatsText[options.language]
  const text = rankingText[options.language]
  const table = crosstable(ranking)
  const columns: Column<CrosstableRow>[] = [
    [headings.line, 'number', (row) => row.number],
    ...identity(ranking, options),
    ...gameColumns(table, options),
    ...scores(ranking, options),
    [headings.rank, 'number', (row) => row.rank],
    remark(options),
  ]
  const notes = notesOn(ranking, options.language)
  if (ranking.earlyLeavers.length > 0) notes.push(text.bracketed)
  if (ranking.notes.cells) notes.push(text.notes[ranking.notes.cells])
  return gridOf(ranking, columns, table.rows, notes)
}

/** One for each category that is paired apart. */
export const standingsGrids = (tournament: Tournament, options: GridOptions): Grid[] =>
  rankings(tournament, options).map((ranking) => standingsGrid(ranking, options))

export const crosstableGrids = (tournament: Tournament, options: GridOptions): Grid[] =>
  rankings(tournament, options).map((ranking) => crosstableGrid(ranking, options))

/** The grids one below the other, each under its category's name and its own header. */
export const stacked = (grids: readonly FileGrid[]): (readonly Cell[])[] =>
  grids.flatMap(({ category, columns, rows }, index) => [
    ...(index > 0 ? [[]] : []),
    ...(category === null ? [] : [[category]]),
    columns.map(({ heading }) => heading),
    ...rows,
  ])
