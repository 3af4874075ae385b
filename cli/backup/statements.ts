import type { DatabaseSync } from 'node:sqlite'
import { tablesIn } from '../cloudflare/database.ts'
import { columnsOf, identifier, schemaOf, textLiteral } from './sql.ts'

/** D1 takes statements of 100,000 bytes. This leaves room for the names of the columns. */
const VALUES_BYTES = 90_000
/** A piece may double in size when it is quoted. */
const PIECE_BYTES = 44_000
/** D1 also limits the steps that a statement compiles to. */
const ROWS_A_STATEMENT = 100

/** Where a value that is too long for one statement is put together, so that its row is still inserted whole. */
const LONG_VALUES = 'long_values'

/** A number or null is its own SQL. Text is read as bytes, which keeps it exactly. */
type Cell = { readonly sql: string } | { readonly type: 'text' | 'blob'; readonly bytes: Buffer }

function* cellsOf(copy: DatabaseSync, table: string, columns: readonly string[]): Generator<Cell[]> {
  const read = (name: string): string =>
    `typeof(${name}), iif(typeof(${name}) in ('text', 'blob'), cast(${name} as blob), quote(${name}))`
  // Without an index the rows come by rowid, which some of the Worker's queries take for the order of arrival.
  const select = copy.prepare(`select ${columns.map(read)} from ${table} not indexed`)
  select.setReturnArrays(true)
  for (const row of select.iterate() as Iterable<unknown> as Iterable<(string | Uint8Array)[]>) {
    yield columns.map((_, index): Cell => {
      const [type, value = ''] = [row[2 * index] as 'text' | 'blob', row[2 * index + 1]]
      return typeof value === 'string' ? { sql: value } : { type, bytes: Buffer.from(value) }
    })
  }
}

function literal(cell: Cell): string {
  if ('sql' in cell) return cell.sql
  return cell.type === 'text' ? textLiteral(cell.bytes) : `x'${cell.bytes.toString('hex')}'`
}

function* insertLongRow(insert: string, cells: readonly Cell[]): Generator<string> {
  const values: string[] = []
  for (const [id, cell] of cells.entries()) {
    if ('sql' in cell || 2 * cell.bytes.length < VALUES_BYTES / cells.length) {
      values.push(literal(cell))
      continue
    }
    yield `insert or replace into ${LONG_VALUES} values (${id}, '')`
    for (let from = 0; from < cell.bytes.length; from += PIECE_BYTES) {
      const piece = textLiteral(cell.bytes.subarray(from, from + PIECE_BYTES))
      yield `update ${LONG_VALUES} set value = value || ${piece} where id = ${id}`
    }
    values.push(`(select cast(value as ${cell.type}) from ${LONG_VALUES} where id = ${id})`)
  }
  yield `${insert} (${values})`
}

function* insertRows(copy: DatabaseSync, table: string): Generator<string> {
  const columns = columnsOf(copy, table).map(({ name }) => name)
  const insert = `insert into ${identifier(table)} (${columns}) values`
  let waiting: string[] = []
  let waitingBytes = 0
  for (const cells of cellsOf(copy, identifier(table), columns)) {
    const row = `(${cells.map(literal)})`
    const bytes = Buffer.byteLength(row)
    if (waiting.length === ROWS_A_STATEMENT || (waiting.length > 0 && waitingBytes + bytes > VALUES_BYTES)) {
      yield `${insert} ${waiting}`
      waiting = []
      waitingBytes = 0
    }
    if (bytes > VALUES_BYTES) yield* insertLongRow(insert, cells)
    else {
      waiting.push(row)
      waitingBytes += bytes
    }
  }
  if (waiting.length > 0) yield `${insert} ${waiting}`
}

/** The statements that make an empty database equal to a copy. None is too long for D1. */
export interface Statements {
  readonly first: readonly string[]
  readonly rows: Iterable<string>
  readonly last: readonly string[]
}

export function statementsFor(copy: DatabaseSync): Statements {
  const schema = schemaOf(copy)
  const create = (kind: string): string[] => schema.filter(({ type }) => type === kind).map(({ sql }) => sql)
  function* rows(): Generator<string> {
    for (const table of tablesIn(schema)) yield* insertRows(copy, table)
  }
  return {
    // Indexes are filled row by row, since building one afterwards may take longer than D1 gives a statement.
    first: [
      ...create('table'),
      ...create('index'),
      `drop table if exists ${LONG_VALUES}`,
      `create table ${LONG_VALUES} (id integer primary key, value text)`,
    ],
    rows: rows(),
    // What a trigger wrote is among the rows already.
    last: [`drop table ${LONG_VALUES}`, ...create('view'), ...create('trigger')],
  }
}
