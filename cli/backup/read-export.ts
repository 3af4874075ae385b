import { createReadStream } from 'node:fs'
import type { DatabaseSync } from 'node:sqlite'
import { textLiteral } from './sql.ts'

/** Unlike `readline`, this ends a line only at a line feed, and so leaves any other character in a text alone. */
async function* linesOf(file: string): AsyncGenerator<string> {
  let rest = ''
  for await (const chunk of createReadStream(file, 'utf8') as AsyncIterable<string>) {
    const [first = '', ...others] = chunk.split('\n')
    rest += first
    for (const line of others) {
      yield rest
      rest = line
    }
  }
  yield rest
}

/** An export holds a text's zero bytes as they are, and SQLite would take the first for the end of the statement. */
function withoutZeroBytes(sql: string): string {
  if (!sql.includes('\0')) return sql
  return sql.replace(/'[^']*(?:''[^']*)*'/g, (quoted) =>
    quoted.includes('\0') ? textLiteral(Buffer.from(quoted.slice(1, -1).replaceAll("''", "'"))) : quoted,
  )
}

/** False if the statement goes on in the next line, as a trigger does. */
function tryToRun(copy: DatabaseSync, sql: string): boolean {
  try {
    copy.exec(withoutZeroBytes(sql))
    return true
  } catch (error) {
    if (/^(incomplete input|unrecognized token: "')/.test((error as Error).message)) return false
    throw error
  }
}

/** Runs the SQL of `wrangler d1 export` on an empty SQLite database, a statement at a time. */
export async function readExport(file: string, copy: DatabaseSync): Promise<void> {
  copy.exec('begin')
  let statement = ''
  for await (const line of linesOf(file)) {
    statement += `${line}\n`
    if (line.trimEnd().endsWith(';') && tryToRun(copy, statement)) statement = ''
  }
  if (statement.trim()) throw new Error(`${file} is cut short, or is not an export of D1.`)
  copy.exec('commit')
}
