import type { ParticipantId } from '../../../core/model'

/** Some rows of a table, counted from 0. The row at `to` is not among them. */
export interface Span {
  readonly from: number
  readonly to: number
}

/** What a span holds, such as "Boards" and "201–400". Either may be empty. */
export interface SpanName {
  readonly subject: string
  readonly range: string
}

/** A table that may be too long for one page. */
export interface LongTable {
  readonly rowCount: number
  nameOf(span: Span): SpanName
  /** Whom a row is about. A part is marked for those who follow them, and an address can ask for their part. */
  whoIsIn?(row: number): readonly ParticipantId[]
  /** What else an address can ask for to get the row's part, such as the number of a board. */
  keysOf?(row: number): readonly string[]
  /** The `id` of what was asked for in that row, if it is not the key itself. */
  anchorOf?(row: number, key: string): string | undefined
}

/** What one page shows of each of its tables, in order. A table that it does not have is on another page. */
export type Part = ReadonlyMap<LongTable, Span>

/** A page's tables in parts of `size` rows, and the part in view. */
export interface Parted {
  readonly parts: readonly Part[]
  readonly part: Part
  readonly size: number
}

/**
 * Parts of `size` rows. A table starts on a new part unless it fits whole on the one before. Its last part takes up to
 * a tenth more, so that a few rows get no part of their own.
 */
export function cut(tables: readonly LongTable[], size: number): Part[] {
  let part = new Map<LongTable, Span>()
  let rows = 0
  const parts = [part]
  for (const table of tables) {
    let from = 0
    do {
      const to = table.rowCount - from <= size + size / 10 ? table.rowCount : from + size
      if (rows > 0 && to > from && rows + to - from > size) {
        part = new Map()
        rows = 0
        parts.push(part)
      }
      part.set(table, { from, to })
      rows += to - from
      from = to
    } while (from < table.rowCount)
  }
  return parts
}

export const rowsIn = <Row>(rows: readonly Row[], span: Span | undefined): Row[] =>
  span ? rows.slice(span.from, span.to) : []

export const rowNumbers = ({ from, to }: Span): number[] => Array.from({ length: to - from }, (_, at) => from + at)
