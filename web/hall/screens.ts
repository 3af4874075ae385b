import { type PublicTournament, shows } from '../../core/public/model'
import { currentRound, standingsRounds } from '../../core/public/progress'
import { placesByName, type SheetBoard, sheetOf } from '../../core/public/sheet'
import { formatValue, notesOn, standingsTables } from '../../core/standings'
import type { Language } from '../../core/text/catalogue'
import { isPostponed } from '../../core/tournament/boards'
import { type Colour, formatResult, opposite } from '../../core/tournament/model'
import { publicText } from '../public/text'
import { dotted, marked, startOf, whyNoGame } from '../public/wording'
import { hallText } from './text'

export const SCREEN_KINDS = ['names', 'results', 'standings'] as const
export type ScreenKind = (typeof SCREEN_KINDS)[number]

/** Few enough to be read from the back of the hall. A screen has one such column or two. */
export const ROWS_PER_COLUMN = 15

export interface Cell {
  readonly text: string
  readonly look: 'name' | 'figure' | 'quiet'
  readonly colour?: Colour
}

interface List {
  readonly kind: ScreenKind
  readonly title: string
  readonly note?: string
  readonly headings: readonly Cell[]
  readonly rows: readonly (readonly Cell[])[]
}

export interface Screen extends Omit<List, 'rows'> {
  readonly columns: readonly List['rows'][]
  readonly page: number
  readonly pageCount: number
}

const name = (text = '', colour?: Colour): Cell => ({ text, look: 'name', colour })
const figure = (text: string | number | null, colour?: Colour): Cell => ({
  text: String(text ?? ''),
  look: 'figure',
  colour,
})
const quiet = (text: string): Cell => ({ text, look: 'quiet' })

function roundLists(event: PublicTournament, language: Language): List[] {
  const round = currentRound(event)
  if (!round) return []
  const text = publicText[language]
  const sheet = sheetOf(event, round)
  const seat = ({ label, table }: SheetBoard): string => (table ? `${label} (${table})` : label)
  const seated = (row: SheetBoard, colour: Colour): string =>
    marked(row[colour]?.name ?? '', row.withdrawn[colour], language)
  const names: List = {
    kind: 'names',
    title: dotted(text.roundByName(round.number), startOf(event, round.number, language)),
    headings: [name(text.name), figure(text.board), name(text.opponent)],
    rows: placesByName(event, sheet, language).map(({ player, place }) =>
      place.kind === 'board'
        ? [
            name(seated(place.row, place.colour)),
            figure(seat(place.row), place.colour),
            quiet(seated(place.row, opposite(place.colour))),
          ]
        : [name(player.name), figure(''), quiet(whyNoGame(place, language))],
    ),
  }
  const results: List = {
    kind: 'results',
    title: dotted(text.round(round.number), shows(round, 'results') ? hallText[language].results : text.pairings),
    headings: [
      figure(text.board),
      name(text.colours.white, 'white'),
      figure(text.result),
      name(text.colours.black, 'black'),
    ],
    rows: sheet.boards.map((row) => [
      figure(seat(row)),
      name(seated(row, 'white')),
      figure(isPostponed(row.board) ? text.postponed : row.board.result && formatResult(row.board.result)),
      name(seated(row, 'black')),
    ]),
  }
  const matches: List = {
    kind: 'results',
    title: dotted(text.round(round.number), text.matches),
    headings: [figure('#'), name(text.team), figure(text.result), name(text.team)],
    rows: [
      ...sheet.matches.map(({ match, teams, score }) => [
        figure(match.number),
        name(teams[0].name),
        figure(score),
        name(teams[1].name),
      ]),
      ...sheet.teamByes.map(({ team, kind }) => [figure(''), name(team.name), figure(''), quiet(text.byes[kind])]),
    ],
  }
  return [names, matches, results]
}

function standingsLists(event: PublicTournament, language: Language): List[] {
  const afterRound = standingsRounds(event).at(-1)
  if (!afterRound) return []
  const text = publicText[language]
  const title = text.standingsAfter(afterRound)
  const headings = [figure('#'), name(text.name), figure(text.points)]
  return standingsTables(event, { afterRound }).map((table) => ({
    kind: 'standings',
    title: dotted(title, table.category?.name, table.notFinal && text.notFinal),
    headings: [...headings, ...table.columns.slice(0, 1).map(({ code }) => figure(code))],
    note: notesOn(table, language).join(' '),
    rows: table.rows.map((row) => [
      figure(row.rank),
      name(row.name),
      figure(row.score),
      ...row.values.slice(0, 1).map((value) => quiet(formatValue(value))),
    ]),
  }))
}

/** In parts of nearly equal length, so that no screen is left with a single line. */
function split<Item>(items: readonly Item[], most: number): Item[][] {
  const count = Math.ceil(items.length / most)
  const edge = (part: number): number => Math.ceil((part * items.length) / count)
  return Array.from({ length: count }, (_, part) => items.slice(edge(part), edge(part + 1)))
}

/** Everything that the hall's screen cycles through. */
export function screensOf(event: PublicTournament, language: Language, columnCount: number): Screen[] {
  return [...roundLists(event, language), ...standingsLists(event, language)].flatMap(({ rows, ...list }) =>
    split(rows, ROWS_PER_COLUMN * columnCount).map((onPage, index, pages) => ({
      ...list,
      columns: split(onPage, ROWS_PER_COLUMN),
      page: index + 1,
      pageCount: pages.length,
    })),
  )
}
