import { createReadStream } from 'node:fs'
import { buffer } from 'node:stream/consumers'
import Papa from 'papaparse'
import type { FileRefusal } from '../core/facts/files'
import { ENCODINGS, type Encoding } from '../core/formats/decode'
import { MAX_UPLOAD_BYTES } from '../core/model/limits'
import { fail, type Outcome, ok } from '../core/outcome'
import { describeFileRefusal } from '../core/text/files'
import { EXIT, exitCodeForFile } from './exit'

/** What the commands share that read one file and print one table. */

export type Step<Value> = Outcome<Value, { readonly exitCode: number; readonly message: string }>

export const invalid = (message: string): Step<never> => fail({ exitCode: EXIT.invalidInput, message })

export function refused(file: string, refusal: FileRefusal): Step<never> {
  return fail({ exitCode: exitCodeForFile(refusal), message: `${file}: ${describeFileRefusal(refusal, 'en')}` })
}

export function encodingNamed(name: string | undefined): Step<Encoding | undefined> {
  const encoding = ENCODINGS.find((each) => each === name?.toLowerCase())
  return name === undefined || encoding ? ok(encoding) : invalid(`--encoding takes one of: ${ENCODINGS.join(', ')}.`)
}

export async function bytesOf(file: string): Promise<Step<Uint8Array>> {
  // One byte past the limit is enough to refuse the file.
  const bytes = await buffer(createReadStream(file, { end: MAX_UPLOAD_BYTES })).catch((error: Error) => error)
  return bytes instanceof Error
    ? fail({ exitCode: EXIT.fileAccess, message: `Cannot read ${file}: ${bytes.message}` })
    : ok(bytes)
}

export type Cell = string | number | null

export interface Report {
  /** The headings first. */
  readonly cells: Cell[][]
  readonly csv: boolean
  readonly notes: readonly string[]
}

/** Words stand on the left of their column, and figures on the right. */
function aligned(cells: readonly Cell[][]): string {
  const lines = cells.map((line) => line.map((cell) => String(cell ?? '')))
  const pads = (lines[0] ?? []).map((_, column) => {
    const width = Math.max(...lines.map((line) => line[column]?.length ?? 0))
    const holdsWords = cells.slice(1).some((line) => typeof line[column] === 'string')
    return (text: string): string => (holdsWords ? text.padEnd(width) : text.padStart(width))
  })
  return lines
    .map((line) =>
      pads
        .map((pad, column) => pad(line[column] ?? ''))
        .join('  ')
        .trimEnd(),
    )
    .join('\n')
}

/** Notes go to the error stream, so that the output is only the table. Gives the exit code. */
export function printReport(outcome: Step<Report>): number {
  if (!outcome.ok) {
    console.error(outcome.error.message)
    return outcome.error.exitCode
  }
  const { cells, csv, notes } = outcome.value
  console.log(csv ? Papa.unparse(cells, { newline: '\n', escapeFormulae: true }) : aligned(cells))
  for (const note of notes) console.error(note)
  return EXIT.done
}
