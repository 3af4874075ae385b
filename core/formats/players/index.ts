import type { FileRefusal } from '../../facts/files'
import type { PlayerDetails } from '../../model'
import { isVisible } from '../../model/fields'
import { MAX_PLAYERS } from '../../model/limits'
import { fail, type Outcome, ok } from '../../outcome'
import { readFideId, readSex, readTitle } from '../person'
import { isEmptyRow, type Table } from '../table'
import type { Layout, PlayerColumn } from './columns'
import { register } from './duplicates'
import * as values from './values'

export { guessLayout, type Layout, PLAYER_COLUMNS, type PlayerColumn, withRatingsApart } from './columns'
export type { DayOrder } from './values'

export type ListedDetails = Pick<PlayerDetails, 'name'> & Partial<PlayerDetails>

export interface ListedPlayer {
  /** The row of the file, from 1. */
  readonly row: number
  /** The name is empty where the row has none. */
  readonly details: ListedDetails
  /** From the team column, where an empty cell continues the team above. */
  readonly team: string
  /** Cells that made no sense, and are left out. */
  readonly doubts: readonly { readonly column: PlayerColumn; readonly found: string }[]
  /** Someone who seems to be the same person: on an earlier row, or already entered if `row` is null. */
  readonly duplicateOf: { readonly name: string; readonly row: number | null } | null
}

export interface PlayerList {
  readonly players: readonly ListedPlayer[]
  /** Whether the birth dates could be read day first as well as month first. */
  readonly dayOrderInDoubt: boolean
}

export interface ListOptions {
  /** An ISO date or instant. */
  readonly today: string
  readonly entered: readonly ListedDetails[]
  readonly dayOrder?: values.DayOrder | null
}

type Readers = {
  [Column in Exclude<PlayerColumn, 'name' | 'firstName' | 'team'>]: (text: string) => PlayerDetails[Column] | undefined
}

const MAX_TEXT = 100
const MAX_TEAM_NAME = 80

const readersFor = (order: values.DayOrder | null, today: string): Readers => ({
  fideRating: values.readRating,
  nationalRating: values.readRating,
  estimatedRating: values.readRating,
  title: (text) => readTitle(text) ?? undefined,
  sex: (text) => readSex(text) ?? undefined,
  federation: values.readFederation,
  club: (text) => (text.length <= MAX_TEXT ? text : undefined),
  birthDate: (text) => values.readBirth(text, order, today),
  fideId: readFideId,
  nationalId: values.readNationalId,
})

function readRow(
  cells: readonly string[],
  { columns }: Layout,
  readers: Readers,
): Pick<ListedPlayer, 'details' | 'doubts'> {
  const cell = (column: PlayerColumn): string => cells[columns.indexOf(column)] ?? ''
  const name = [cell('name'), cell('firstName')].filter(isVisible).join(', ')
  const doubts: { column: PlayerColumn; found: string }[] = []
  if (name.length > MAX_TEXT) doubts.push({ column: 'name', found: name.slice(MAX_TEXT, MAX_TEXT + 40) })
  const fields = (Object.keys(readers) as (keyof Readers)[]).flatMap((column) => {
    const found = cell(column)
    if (values.isNothing(found)) return []
    const value = readers[column](found.normalize('NFKC').slice(0, MAX_TEXT + 1))
    if (value === undefined) doubts.push({ column, found: found.slice(0, 40) })
    return value === undefined ? [] : [[column, value] as const]
  })
  return { details: { name: name.slice(0, MAX_TEXT).trim(), ...Object.fromEntries(fields) }, doubts }
}

const isTotal = (cells: readonly string[]): boolean =>
  /^(totals?|totaal|average|gemiddelde?|cəmi)\b[\s:\d]*$/i.test(cells.find((cell) => cell !== '') ?? '')

/** The players in a table. A header that a print repeats and a line of totals are not players. */
export function readPlayers(table: Table, layout: Layout, options: ListOptions): Outcome<PlayerList, FileRefusal> {
  const header = table[layout.firstRow - 1]?.join()
  const rows = [...table.entries()]
    .slice(layout.firstRow)
    .filter(([, cells]) => !isEmptyRow(cells) && cells.join() !== header && !isTotal(cells))
  if (rows.length > MAX_PLAYERS) return fail({ code: 'too-many-players-in-file', count: rows.length, max: MAX_PLAYERS })
  const births = rows.map(([, cells]) => cells[layout.columns.indexOf('birthDate')] ?? '')
  const shownOrder = values.dayOrderIn(births, Number.parseInt(options.today, 10))
  const readers = readersFor(shownOrder ?? options.dayOrder ?? null, options.today)
  const sameAs = register<ListedPlayer['duplicateOf']>()
  for (const player of options.entered) sameAs(player, { name: player.name, row: null })
  let team = ''
  const players = rows.map(([index, cells]): ListedPlayer => {
    const { details, doubts } = readRow(cells, layout, readers)
    const row = index + 1
    team = cells[layout.columns.indexOf('team')]?.slice(0, MAX_TEAM_NAME).trim() || team
    return {
      row,
      team,
      details,
      doubts,
      duplicateOf: (details.name && sameAs(details, { name: details.name, row })) || null,
    }
  })
  return ok({ players, dayOrderInDoubt: shownOrder === null })
}

export interface ListedTeam {
  readonly name: string
  readonly players: ListedDetails[]
}

/** The rows by team, in board order. A row that names no player only enters its team. */
export function teamsOf(rows: readonly ListedPlayer[]): ListedTeam[] {
  const teams = new Map<string, ListedTeam>()
  for (const { team: name, details } of rows) {
    const team = teams.get(name.toLowerCase()) ?? { name, players: [] }
    if (details.name !== '') team.players.push(details)
    if (name !== '') teams.set(name.toLowerCase(), team)
  }
  return [...teams.values()]
}
