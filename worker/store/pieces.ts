import { type SQL, sql } from 'drizzle-orm'

/** D1 takes 2 MB in a row or a bound value, and a UTF-16 unit is at most three bytes of UTF-8. */
const PIECE_LENGTH = 600_000

/** Cuts text into pieces that each fit a row, never within a character. */
export function piecesOf(text: string): string[] {
  const pieces: string[] = []
  for (let start = 0; start < text.length; ) {
    const splitsCharacter = (text.codePointAt(start + PIECE_LENGTH - 1) ?? 0) > 0xffff
    const end = start + PIECE_LENGTH - (splitsCharacter ? 1 : 0)
    pieces.push(text.slice(start, end))
    start = end
  }
  return pieces
}

/**
 * A statement takes only 100 parameters, so many rows are sent as one JSON array. This splits the rows into arrays that
 * each fit a parameter, and gives each as a table to select from. Cell n of a row is `value ->> n`.
 */
export function asTables(rows: readonly (readonly unknown[])[]): SQL[] {
  const runs: string[][] = []
  let room = 0
  for (const row of rows) {
    const json = JSON.stringify(row)
    if (json.length >= room) {
      runs.push([])
      room = PIECE_LENGTH
    }
    runs.at(-1)?.push(json)
    room -= json.length + 1
  }
  // Without a WHERE, SQLite would read a following ON CONFLICT as part of a join.
  return runs.map((run) => sql`json_each(${`[${run.join(',')}]`}) where true`)
}

/** A list for `in`, as one parameter however long it is. */
export const asList = (values: readonly string[]): SQL => sql`(select value from json_each(${JSON.stringify(values)}))`
