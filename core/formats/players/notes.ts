import type { Table } from '../table'
import type { Layout } from './columns'
import { readHeading } from './headings'
import { cellsAt, isOneWord, isYear, mostly, shareOf } from './looks'

/** Something about a list as a whole that a person should check. Columns count from 0. */
export type ListNote =
  | { code: 'no-names' | 'no-teams' | 'first-names-only' }
  | { code: 'year-or-rating'; column: number; isYear: boolean }
  | { code: 'waiting-list'; count: number; row: number }

function nameNotes(rows: Table, { columns }: Layout, header: readonly string[]): ListNote[] {
  const at = columns.indexOf('name')
  const [names, firstNames] = [cellsAt(rows, at), cellsAt(rows, columns.indexOf('firstName'))]
  if (names.length === 0) return [{ code: firstNames.length === 0 ? 'no-names' : 'first-names-only' }]
  const areSurnames = readHeading(header[at] ?? '').roles[0] === 'surname'
  // A single word without a heading is a name that is still being typed.
  const areOneWord = mostly(names, isOneWord) && (names.length > 1 || header.length > 0)
  return firstNames.length === 0 && !areSurnames && areOneWord ? [{ code: 'first-names-only' }] : []
}

/** 2010 is a year as well as a rating. A heading settles which, and so does a second column of numbers. */
function yearNotes(rows: Table, { columns }: Layout, header: readonly string[], thisYear: number): ListNote[] {
  const [born, rated] = [columns.indexOf('birthDate'), columns.indexOf('fideRating')]
  const couldBeYears = (at: number): boolean =>
    !header[at] && shareOf(cellsAt(rows, at), (text) => isYear(text, thisYear)) > 0.9
  if (couldBeYears(born) && (rated < 0 || couldBeYears(rated)))
    return [{ code: 'year-or-rating', column: born, isYear: true }]
  return born < 0 && couldBeYears(rated) ? [{ code: 'year-or-rating', column: rated, isYear: false }] : []
}

/** `rows` are those of the players, without titles and totals. */
export function notesOn(
  rows: Table,
  layout: Layout,
  header: readonly string[],
  asTeams: boolean,
  thisYear: number,
): ListNote[] {
  if (rows.length === 0) return []
  const names = nameNotes(rows, layout, header).filter(({ code }) => !asTeams || code !== 'no-names')
  const teams: ListNote[] = asTeams && !layout.columns.includes('team') ? [{ code: 'no-teams' }] : []
  return [...teams, ...names, ...yearNotes(rows, layout, header, thisYear)]
}

/** In a long list the marked rows are out of sight. */
export function waitingNotes(players: readonly { row: number; isWaiting: boolean }[]): ListNote[] {
  const waiting = players.filter(({ isWaiting }) => isWaiting)
  return waiting[0] ? [{ code: 'waiting-list', count: waiting.length, row: waiting[0].row }] : []
}
