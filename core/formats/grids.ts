import { formatsText } from '#locales/formats'
import { rankingText } from '#locales/ranking'
import type { Language } from '../../locales/languages'
import type { CategoryId, Tournament } from '../model'
import { toDecimal } from '../model/points'
import type { Ranking, RankingRow } from '../standings/ranking'
import { hasRating } from '../standings/scores/participant'
import { AFFILIATIONS, type Affiliations, type TableFilter, tableFilter, tablesPassing } from '../views/affiliations'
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

/** With a club or a federation, a grid has only their rows. */
export interface GridOptions extends Affiliations {
  readonly language: Language
  readonly afterRound?: number
  readonly category?: CategoryId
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

/** As text it is left out when empty. A filter does not take it out of a file. */
function rating({ rows }: Ranking, { language, onPaper }: GridOptions, filter: TableFilter): Column {
  const isUsed = (onPaper ? rows.filter(filter.has) : rows).some(hasRating)
  return [formatsText[language].headings.rating, isUsed ? 'number' : 'text', (row) => row.rating]
}

const affiliations = ({ language }: GridOptions, filter: TableFilter): Column[] =>
  filter.shown.map((kind) => [formatsText[language].headings[kind], 'text', (row) => filter.nameOf(row.id, kind)])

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

/** The columns before the scores, and those at the very end. A file keeps each where programs expect it. */
function identity(ranking: Ranking, options: GridOptions, filter: TableFilter): [Column[], Column[]] {
  const { headings } = formatsText[options.language]
  const number: Column[] = ranking.brief ? [] : [[headings.number, 'number', (row) => row.pairingNumber]]
  const usual = [...number, ...names(options), rating(ranking, options, filter)]
  const telling = affiliations(options, filter)
  if (options.onPaper) return [[...usual, ...telling], []]
  if (ranking.brief) return [[...names(options), [headings.rating, 'number', (row) => row.rating]], telling]
  if (ranking.teams) return [usual, telling]
  return [[...usual, ...AFFILIATIONS.map((kind): Column => [headings[kind], 'text', (row) => row[kind]])], []]
}

function standingsGrid(ranking: Ranking, options: GridOptions, filter: TableFilter): Grid {
  const { headings } = formatsText[options.language]
  const [who, last] = identity(ranking, options, filter)
  const columns: Column[] = [
    [headings.rank, 'number', (row) => row.rank],
    ...who,
    ...scores(ranking, options),
    ...figures(ranking, options),
    remark(options),
    ...last,
  ]
  return gridOf(ranking, columns, ranking.rows.filter(filter.has), notesOn(ranking, options.language, filter))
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

function crosstableGrid(ranking: Ranking, options: GridOptions, filter: TableFilter): Grid {
  const { headings } = formatsText[options.language]
  const text = rankingText[options.language]
  const table = crosstable(ranking)
  const columns: Column<CrosstableRow>[] = [
    [headings.line, 'number', (row) => row.number],
    ...names(options),
    rating(ranking, options, filter),
    [headings.federation, 'text', (row) => row.federation],
    ...gameColumns(table, options),
    ...scores(ranking, options),
    [headings.rank, 'number', (row) => row.rank],
    remark(options),
  ]
  const notes = notesOn(ranking, options.language, filter)
  if (ranking.earlyLeavers.length > 0) notes.push(text.bracketed)
  if (ranking.notes.cells) notes.push(text.notes[ranking.notes.cells])
  return gridOf(ranking, columns, table.rows.filter(filter.has), notes)
}

/** One for each category that is paired apart. */
function gridsOf(tournament: Tournament, options: GridOptions, grid: typeof standingsGrid): Grid[] {
  const filter = tableFilter(tournament, options)
  return tablesPassing(rankings(tournament, options), filter).map((ranking) => grid(ranking, options, filter))
}

export const standingsGrids = (tournament: Tournament, options: GridOptions): Grid[] =>
  gridsOf(tournament, options, standingsGrid)

export const crosstableGrids = (tournament: Tournament, options: GridOptions): Grid[] =>
  gridsOf(tournament, options, crosstableGrid)

/** The grids one below the other, each under its category's name and its own header. */
export const stacked = (grids: readonly FileGrid[]): (readonly Cell[])[] =>
  grids.flatMap(({ category, columns, rows }, index) => [
    ...(index > 0 ? [[]] : []),
    ...(category === null ? [] : [[category]]),
    columns.map(({ heading }) => heading),
    ...rows,
  ])
