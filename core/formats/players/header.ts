import { MAX_COLUMNS, type Table } from '../table'
import { readHeading } from './headings'
import { isDate, isRating } from './looks'
import { isTotal } from './remarks'

/** Which rows of a list are its header. */

const HEADER_SEARCH = 30

export const filledIn = (row: readonly string[] = []): string[] => row.filter((cell) => cell !== '')

export const widthOf = (table: Table): number =>
  table.reduce((most, row) => Math.max(most, row.findLastIndex((cell) => cell !== '') + 1), 0)

export const isData = (cell: string): boolean => isRating(cell) || isDate(cell) || /\S@\S/.test(cell)

/** How much a row is like a header. "Oak Chess Club" has a word of a heading too, so a question must ask for a name. */
function headerScore(row: readonly string[]): number {
  const headings = filledIn(row)
    .filter((cell) => /\p{L}/u.test(cell))
    .map(readHeading)
  const known = headings.filter(({ isPlain, roles, meanings }) => isPlain || (roles.length > 0 && meanings.has('name')))
  return known.some(({ roles }) => roles.length > 0) ? known.length - filledIn(row).filter(isData).length / 2 : 0
}

/** One word that could be a heading, such as a player called Ad, makes a header only below nothing but titles. */
export function headerIn(table: Table): number {
  const scores = table.slice(0, HEADER_SEARCH).map(headerScore)
  const best = Math.max(1, ...scores)
  const header = scores.indexOf(best)
  if (header < 0 || best > 1) return header
  const above = table
    .slice(0, header)
    .map((row) => filledIn(row).length)
    .filter(Boolean)
  const isBelowTitles = above.every((count) => count === 1) && (above.length < 3 || filledIn(table[header]).length > 1)
  return isBelowTitles && !filledIn(table[header]).some(isTotal) ? header : -1
}

export const isAllHeadings = (row: readonly string[] | undefined): boolean =>
  filledIn(row).length > 1 && filledIn(row).every((cell) => /\p{L}/u.test(cell) && readHeading(cell).isPlain)

/** A header may take two rows, where "Rating" spans "FIDE" and "National". */
export function headingsAt(table: Table, header: number, width: number): string[] {
  const top = isAllHeadings(table[header - 1]) ? header - 1 : header
  const [upper = [], lower = []] = top < header || isAllHeadings(table[header + 1]) ? table.slice(top) : [table[header]]
  return Array.from({ length: width }, (_, at) => {
    const spanning = lower[at] ? upper.slice(0, at + 1).findLast(Boolean) : upper[at]
    return [...new Set(filledIn([spanning ?? '', lower[at] ?? '']))].join(' ')
  })
}

function meansTheSame(one: string, other: string): boolean {
  const [first, second] = [one, other].map((text) => [...readHeading(text).meanings].sort().join() || text)
  return first === second
}

/** A later section may have a header of its own, with other columns. Its cells move below the first one's headings. */
export function withSectionsAligned(table: Table, header: number): Table {
  if (isAllHeadings(table[header - 1]) || isAllHeadings(table[header + 1])) return table
  const headings = Array.from({ length: widthOf(table) }, (_, at) => table[header]?.[at] ?? '')
  const isHeader = (row: readonly string[]): boolean =>
    !row.some(isData) && row.some((cell) => cell !== '' && headings.includes(cell)) && headerScore(row) > 1
  function placeOf(heading: string, at: number): number {
    if (heading === (headings[at] ?? '')) return at
    const known = heading === '' ? -1 : headings.findIndex((each) => meansTheSame(each, heading))
    return known < 0 ? headings.push(heading) - 1 : known
  }
  let places: number[] = []
  const moved = table.map((row, index) => {
    if (index > header && headings.length < MAX_COLUMNS && isHeader(row)) places = row.map(placeOf)
    if (places.every((place, at) => place === at)) return row
    return headings.map((_, at) => row[places.indexOf(at)] ?? '')
  })
  return moved.with(header, headings)
}
