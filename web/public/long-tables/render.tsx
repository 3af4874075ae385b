import type { JSX } from 'solid-js'
import { type Rendered, renderHtml } from '../render'
import type { Visit } from '../visit'
import { SIZES, sharedAddress, sizeAskedFor, spotAskedFor, USUAL_SIZE } from './address'
import { cut, type LongTable, type Part, type Parted } from './cut'

/** No page passes 300 KB. The rest is left for what the Worker adds to a finished page. */
const MOST_BYTES = 295_000

/** The rows of a part are chosen with room to spare, so that it keeps them when results come in. */
const AIMED_BYTES = 260_000

/** Up to this many rows stay on one page, if they fit. */
const MOST_ROWS_WHOLE = 400

/** A page, or the address at which to ask for it. */
export type Served = Rendered | { readonly location: URL }

const bytesOf = ({ body }: Rendered): number => new TextEncoder().encode(body).length

export const fits = (page: Rendered): boolean => bytesOf(page) <= MOST_BYTES

/**
 * A page with as much of its tables as fits. It is measured and not estimated, since a row's size depends on names,
 * rounds, tie-breaks and language. A page that is too large is rendered again with fewer rows.
 *
 * An address with `at` is sent on to its part. A phone that stayed there would need a render of its own at every result.
 */
export function renderInParts(
  visit: Visit,
  tables: readonly LongTable[],
  view: (parted: Parted) => JSX.Element,
): Served {
  const spot = spotAskedFor(visit.url, tables)
  const hasSpot = (part: Part): boolean => {
    const span = spot && part.get(spot.table)
    return span !== undefined && spot !== undefined && spot.row < span.to
  }
  const rowCount = tables.reduce((sum, table) => sum + table.rowCount, 0)
  const asked = visit.url.searchParams.has('part') ? sizeAskedFor(visit.url) : undefined
  let size = asked ?? (rowCount <= MOST_ROWS_WHOLE ? MOST_ROWS_WHOLE : USUAL_SIZE)
  for (;;) {
    const parts = cut(tables, size)
    const part = parts.find(hasSpot) ?? parts[0] ?? new Map()
    const parted = { parts, part, size }
    const page = renderHtml(visit, () => view(parted))
    const bytes = bytesOf(page)
    if (size === 1 || bytes <= (size === asked || parts.length === 1 ? MOST_BYTES : AIMED_BYTES)) {
      return visit.url.searchParams.has('at') ? { location: sharedAddress(visit.url, parted, spot) } : page
    }
    const rows = [...part.values()].reduce((sum, { from, to }) => sum + to - from, 0)
    size = SIZES.find((fewer) => fewer < size && fewer <= (rows * AIMED_BYTES) / bytes) ?? 1
  }
}
