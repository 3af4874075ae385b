import type { FileRefusal } from '../../facts/files'
import { MAX_PLAYERS } from '../../model/limits'
import { fail, type Outcome, ok } from '../../outcome'
import type { Table } from '../table'
import type { TableFile } from '../table-file'
import { type Aside, asidesOf, type Row, statusesOf } from './asides'
import type { Layout, PlayerColumn } from './columns'
import { register } from './duplicates'
import { readHeading } from './headings'
import { cellsAt } from './looks'
import { type ListNote, notesOn, waitingNotes } from './notes'
import { type EntryStatus, statusIn } from './remarks'
import { type ListedDetails, type ReadRow, rowReader } from './rows'
import { type DayOrder, dayOrderIn } from './values'

export { isNameColumn, type Layout, type List, PLAYER_COLUMNS, type PlayerColumn } from './columns'
export { listIn } from './layout'
export type { ListNote } from './notes'
export type { ListedDetails } from './rows'
export { type DayOrder, ratingColumnFor } from './values'

export interface ListedPlayer extends ReadRow {
  /** The row of the file, from 1. */
  readonly row: number
  /** From the team column, where an empty cell continues the team above. */
  readonly team: string
  readonly aside: Aside | null
  /** On a waiting list. Only the arbiter knows whether there is room, so the row is marked and stays ticked. */
  readonly isWaiting: boolean
  /** Someone who seems to be the same person: on an earlier row, or already entered if `row` is null. */
  readonly duplicateOf: { readonly name: string; readonly row: number | null } | null
}

export interface PlayerList {
  /** Every row that is not empty, except the header. */
  readonly players: readonly ListedPlayer[]
  /** Whether the birth dates could be read day first as well as month first. */
  readonly dayOrderInDoubt: boolean
  /** The columns, from 0, that hold something and are left out. */
  readonly unusedColumns: readonly number[]
  readonly notes: readonly ListNote[]
}

export interface ListOptions extends Pick<TableFile, 'hiddenRows' | 'struckCells'> {
  /** An ISO date or instant. */
  readonly today: string
  readonly entered: readonly ListedDetails[]
  readonly asTeams?: boolean
  readonly dayOrder?: DayOrder | null
}

const MAX_TEAM_NAME = 80
/** Titles, repeated headers and totals, beside the most players. */
const MAX_ASIDES = 200

const FACTS = ['fideRating', 'nationalRating', 'estimatedRating', 'birthDate', 'fideId', 'nationalId'] as const

const tooMany = (count: number): Outcome<never, FileRefusal> =>
  fail({ code: 'too-many-players-in-file', count, max: MAX_PLAYERS })

/** A cell may hold a part of the name, or a whole typed line. */
const overlaps = (cell: string, name: string): boolean => name !== '' && (name.includes(cell) || cell.includes(name))

function described(row: number, cells: readonly string[], { details, doubts }: ReadRow, team: string): Row {
  const isFact = (column: PlayerColumn): boolean => FACTS.some((fact) => fact === column)
  return {
    row,
    filled: cells.filter((cell) => cell !== ''),
    name: details.name || team,
    isTeam: details.name === '',
    hasFacts: FACTS.some((fact) => `${details[fact] ?? ''}`.length > 2),
    hasWordsForFacts: doubts.some(({ column, found }) => isFact(column) && /\p{L}/u.test(found)),
  }
}

/** What each row of a table says, and what is doubted. */
export function readPlayers(table: Table, layout: Layout, options: ListOptions): Outcome<PlayerList, FileRefusal> {
  const { firstRow, columns } = layout
  const thisYear = Number.parseInt(options.today, 10)
  const header = table[firstRow - 1]
  // A line of dashes is as good as empty.
  const isFilled = (cells: readonly string[]): boolean => cells.some((cell) => /[^-–—=_:+*]/.test(cell))
  const filled = [...table.entries()].filter(([index, cells]) => index !== firstRow - 1 && isFilled(cells))
  if (filled.length > MAX_PLAYERS + MAX_ASIDES) return tooMany(filled.length)

  const body = filled.filter(([index]) => index >= firstRow).map(([, cells]) => cells)
  const born = columns.indexOf('birthDate')
  const shownOrder = dayOrderIn(cellsAt(body, born), header?.[born] ?? '', thisYear)
  const read = rowReader(body, columns, options.dayOrder ?? shownOrder, options.today)
  const rows = filled.map(([index, cells]) => {
    const team = cells[columns.indexOf('team')]?.slice(0, MAX_TEAM_NAME).trim() ?? ''
    return { row: index + 1, cells, team, ...read(cells) }
  })
  const titles = rows.length - body.length
  const below = rows.slice(titles).map((each) => described(each.row, each.cells, each, each.team))
  const asides = asidesOf(below, header)
  const hidden = new Set(options.hiddenRows)
  const statusAbove = statusesOf(below, asides)
  const statusAt = header?.findIndex((text) => readHeading(text).meanings.has('status')) ?? -1
  // A team's reserves do play.
  const statusOf = (row: number): EntryStatus | undefined =>
    options.asTeams ? undefined : (statusIn(table[row - 1]?.[statusAt] ?? '') ?? statusAbove.get(row))
  function whySetAside(row: number, name: string): Aside | null {
    if (hidden.has(row)) return 'hidden'
    if (options.struckCells?.get(row)?.some((text) => overlaps(text, name))) return 'struck'
    return statusOf(row) === 'withdrawn' ? 'withdrawn' : null
  }

  const sameAs = register<ListedPlayer['duplicateOf']>()
  for (const player of options.entered) sameAs(player, { name: player.name, row: null })
  let teamAbove = ''
  const players = rows.map(({ row, team, details, doubts }, index): ListedPlayer => {
    const found = index < titles ? 'title' : (asides[index - titles] ?? null)
    if (!found) teamAbove = team || teamAbove
    const aside = found ?? whySetAside(row, details.name || team)
    const duplicateOf = (!aside && details.name && sameAs(details, { name: details.name, row })) || null
    const isWaiting = !aside && statusOf(row) === 'waiting'
    return { row, team: team || teamAbove, details, doubts: found ? [] : doubts, aside, isWaiting, duplicateOf }
  })

  const entries = players.filter(({ aside }) => !aside).map(({ row }) => table[row - 1] ?? [])
  if (entries.length > MAX_PLAYERS) return tooMany(entries.length)
  return ok({
    players,
    dayOrderInDoubt: shownOrder === null,
    unusedColumns: columns.flatMap((column, at) => (column === null && entries.some((cells) => cells[at]) ? [at] : [])),
    notes: [...notesOn(entries, layout, header ?? [], options.asTeams ?? false, thisYear), ...waitingNotes(players)],
  })
}

/** A row of a team list needs only its team. */
export const isUsable = ({ details, team }: ListedPlayer, asTeams: boolean): boolean =>
  (asTeams ? team : details.name) !== ''

export const startsTicked = (listed: ListedPlayer, asTeams: boolean): boolean =>
  isUsable(listed, asTeams) && listed.aside === null && listed.duplicateOf === null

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
