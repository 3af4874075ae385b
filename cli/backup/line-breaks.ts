// D1's export writes a line break as \n, and does not escape a backslash. So in a text that has a line break, a \n
// that someone typed comes out as another one. The same goes for \r. Only the database itself can tell them apart.
import type { DatabaseSync } from 'node:sqlite'
import { type Database, tablesIn } from '../cloudflare/database.ts'
import { columnsOf, identifier, schemaOf } from './sql.ts'

const ROWS_A_QUERY = 100

const asExported = (text: string): string => `replace(replace(${text}, '\\r', char(13)), '\\n', char(10))`

async function mendColumn(copy: DatabaseSync, source: Database, table: string, column: string, keys: string[]) {
  const key = keys.map((name) => `quote(${name})`).join(" || ',' || ")
  const hasBreak = `typeof(${column}) = 'text' and (instr(${column}, char(10)) or instr(${column}, char(13)))`
  const doubtful = copy.prepare(`select '(' || ${key} || ')' as key from ${table} where ${hasBreak}`).all()
  for (let from = 0; from < doubtful.length; from += ROWS_A_QUERY) {
    const some = doubtful.slice(from, from + ROWS_A_QUERY).map((row) => row.key)
    const originals = await source.query<{ key: string; hex: string }>(
      `select ${key} as key, hex(${column}) as hex from ${table}
      where (${keys}) in (select * from (values ${some})) and ${column} <> ${asExported(column)}`,
    )
    for (const original of originals) {
      const text = `cast(x'${original.hex}' as text)`
      // A row that has changed since the export stays as it was exported.
      copy.exec(`update ${table} set ${column} = ${text}
        where (${keys}) = (${original.key}) and ${asExported(column)} = ${asExported(text)}`)
    }
  }
}

export async function mendLineBreaks(copy: DatabaseSync, source: Database): Promise<void> {
  for (const table of tablesIn(schemaOf(copy))) {
    const columns = columnsOf(copy, table)
    const keys = columns.filter(({ isKey }) => isKey).map(({ name }) => name)
    for (const { name, isKey } of columns) {
      if (!isKey && keys.length > 0) await mendColumn(copy, source, identifier(table), name, keys)
    }
  }
}
