import type { Tournament } from '../../../core/model'
import { cut, type LongTable, type Parted, rowNumbers } from './cut'

/** `part` counts from 1, in parts of `rows` rows. `at` asks for the part that has a player, a team or a board. */
export const PART_QUERY = ['part', 'rows', 'at']

export const USUAL_SIZE = 200

/** The rows of a part, from the most to the fewest. */
export const SIZES = [USUAL_SIZE, 100, 50, 25, 10, 5, 2, 1]

/** Whether finding a row is worth a link. Below this, a round's boards always fit on one page. */
export const isLarge = ({ players }: Tournament): boolean => players.length > 100

/** One row of one of a page's tables. */
export interface Spot {
  readonly table: LongTable
  readonly row: number
}

export const sizeAskedFor = ({ searchParams }: URL): number =>
  SIZES.find((size) => `${size}` === searchParams.get('rows')) ?? USUAL_SIZE

function spotOf(tables: readonly LongTable[], key: string): Spot | undefined {
  for (const table of tables) {
    const row = rowNumbers({ from: 0, to: table.rowCount }).find((each) =>
      [...(table.whoIsIn?.(each) ?? []), ...(table.keysOf?.(each) ?? [])].includes(key),
    )
    if (row !== undefined) return { table, row }
  }
  return undefined
}

/** The row that an address must show. A part beyond the last, as after a table has shrunk, is the last. */
export function spotAskedFor(url: URL, tables: readonly LongTable[]): Spot | undefined {
  const key = url.searchParams.get('at')
  if (key) return spotOf(tables, key)
  const parts = cut(tables, sizeAskedFor(url))
  const number = Math.max(1, Number.parseInt(url.searchParams.get('part') ?? '', 10) || 1)
  const [first] = [...(parts[number - 1] ?? parts.at(-1) ?? [])].filter(([, { from, to }]) => to > from)
  return first && { table: first[0], row: first[1].from }
}

const queryOfWhole = (url: URL): URLSearchParams =>
  new URLSearchParams([...url.searchParams].filter(([name]) => !PART_QUERY.includes(name)))

/** The same page with another part. */
export function addressOfPart(url: URL, index: number, size: number): URLSearchParams {
  const query = queryOfWhole(url)
  query.set('part', `${index + 1}`)
  if (size !== USUAL_SIZE) query.set('rows', `${size}`)
  return query
}

/** The address that all readers of a part share. Only its fragment, which no server sees, names the row. */
export function sharedAddress(url: URL, { parts, part, size }: Parted, spot: Spot | undefined): URL {
  const key = url.searchParams.get('at') ?? ''
  const shared = new URL(url)
  shared.search = `${spot && parts.length > 1 ? addressOfPart(url, parts.indexOf(part), size) : queryOfWhole(url)}`
  if (spot) shared.hash = spot.table.anchorOf?.(spot.row, key) ?? key
  return shared
}
