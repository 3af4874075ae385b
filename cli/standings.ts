import { createReadStream } from 'node:fs'
import { buffer } from 'node:stream/consumers'
import { parseArgs } from 'node:util'
import Papa from 'papaparse'
import type { FileWarning } from '../core/facts/files'
import { ENCODINGS, type Encoding } from '../core/formats/decode'
import type { Imported } from '../core/formats/findings'
import { readTournamentFile } from '../core/formats/import/read'
import { decodeTrf } from '../core/formats/trf/decode'
import type { Tournament } from '../core/model'
import { MAX_UPLOAD_BYTES } from '../core/model/limits'
import { toDecimal } from '../core/model/points'
import { fail, type Outcome, ok } from '../core/outcome'
import type { Ranking, RankingRow } from '../core/standings/ranking'
import { codeOf, tieBreakFor } from '../core/standings/tie-breaks/codes'
import { formatDecimal } from '../core/standings/tie-breaks/working'
import { traitsOf } from '../core/systems/traits'
import { describeFileRefusal, describeFileWarning } from '../core/text/files'
import { describeTieBreakProblem } from '../core/text/tie-break-problems'
import { ranking } from '../core/views/ranking'
import { notesOn } from '../core/views/ranking-wording'
import { EXIT } from './exit'

const USAGE = 'Usage: roundcall standings FILE [--tie-breaks LIST] [--round N] [--encoding NAME] [--csv]'

/** The warnings that can mean other standings than the file's author expects. */
const ABOUT_STANDINGS: readonly FileWarning['code'][] = [
  'encoding-guessed',
  'scoring-not-read',
  'bye-value-doubtful',
  'tie-breaks-not-read',
  'result-assumed',
  'points-differ',
  'scoring-simplified',
  'tie-breaks-unknown',
  'score-put-first',
  'keizer-simplified',
]

interface Request {
  readonly file: string
  readonly list: string | undefined
  readonly round: string | undefined
  readonly encoding: Encoding | undefined
  readonly csv: boolean
}

type Step<Value> = Outcome<Value, { readonly exitCode: number; readonly message: string }>

const invalid = (message: string): Step<never> => fail({ exitCode: EXIT.invalidInput, message })

function readArguments(args: string[]): Step<Request> {
  const text = { type: 'string' } as const
  const options = { 'tie-breaks': text, round: text, encoding: text, csv: { type: 'boolean' } } as const
  try {
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true })
    const [file] = positionals
    if (!file || positionals.length > 1) return invalid(USAGE)
    const encoding = ENCODINGS.find((name) => name === values.encoding?.toLowerCase())
    if (values.encoding !== undefined && !encoding) return invalid(`--encoding takes one of: ${ENCODINGS.join(', ')}.`)
    return ok({ file, list: values['tie-breaks'], round: values.round, encoding, csv: values.csv ?? false })
  } catch (error) {
    return invalid(`${(error as Error).message}\n${USAGE}`)
  }
}

async function load({ file, encoding }: Request): Promise<Step<Imported>> {
  // One byte past the limit is enough to refuse the file.
  const bytes = await buffer(createReadStream(file, { end: MAX_UPLOAD_BYTES })).catch((error: Error) => error)
  if (bytes instanceof Error)
    return fail({ exitCode: EXIT.fileAccess, message: `Cannot read ${file}: ${bytes.message}` })
  const read = await readTournamentFile(bytes, (text) => decodeTrf(text, encoding))
  if (read.ok) return read
  const exitCode = /too-(large|many)/.test(read.error.code) ? EXIT.tooLarge : EXIT.invalidInput
  return fail({ exitCode, message: `${file}: ${describeFileRefusal(read.error, 'en')}` })
}

/** A column under the heading that was asked for. The score has no code. */
interface Asked {
  readonly heading: string
  readonly code: string | null
}

function readList(list: string | undefined, { settings }: Tournament): Step<Asked[]> {
  const headings = list?.split(/[,;\s]+/).filter(Boolean) ?? ['PTS', ...settings.tieBreaks]
  const asked: Asked[] = []
  for (const heading of headings) {
    const parsed = heading.toUpperCase() === 'PTS' ? null : tieBreakFor(heading, traitsOf(settings))
    // One of the file's own that cannot be used stops nothing: its column stays empty.
    if (parsed && !parsed.ok && list) return invalid(describeTieBreakProblem(parsed.error, 'en'))
    asked.push({ heading, code: parsed && (parsed.ok ? codeOf(parsed.value) : heading) })
  }
  return ok(asked)
}

type Cell = string | number | null

function cellsOf(table: Ranking, asked: readonly Asked[]): Cell[][] {
  // A tie-break that drops out keeps its column, empty; the table has the others, in order.
  let next = 0
  const readers = asked.map(({ code }): ((row: RankingRow) => Cell) => {
    if (code === null) return (row) => toDecimal(row.points)
    const column = table.columns[next]?.code === code ? next++ : -1
    return ({ values }) => (typeof values[column] === 'number' ? Number(formatDecimal(values[column])) : null)
  })
  return [
    ['no', 'name', 'rank', ...asked.map(({ heading }) => heading)],
    ...table.rows.map((row) => [row.pairingNumber, row.name, row.rank, ...readers.map((read) => read(row))]),
  ]
}

function aligned(cells: readonly Cell[][]): string {
  const lines = cells.map((line) => line.map((cell) => String(cell ?? '')))
  const widths = (lines[0] ?? []).map((_, column) => Math.max(...lines.map((line) => line[column]?.length ?? 0)))
  const pad = (text: string, column: number): string =>
    column === 1 ? text.padEnd(widths[column] ?? 0) : text.padStart(widths[column] ?? 0)
  return lines.map((line) => line.map(pad).join('  ').trimEnd()).join('\n')
}

async function report(args: string[]): Promise<Step<{ text: string; notes: string[] }>> {
  const request = readArguments(args)
  if (!request.ok) return request
  const { file, list, round, csv } = request.value
  const loaded = await load(request.value)
  if (!loaded.ok) return loaded
  const { tournament, warnings } = loaded.value
  const asked = readList(list, tournament)
  if (!asked.ok) return asked
  const { settings, rounds } = tournament
  const afterRound = round === undefined ? undefined : Number(round)
  if (afterRound !== undefined && !rounds[afterRound - 1]) {
    return invalid(`There is no round ${round}: ${file} has ${rounds.length}.`)
  }

  const tieBreaks = asked.value.flatMap(({ code }) => code ?? [])
  const table = ranking({ ...tournament, settings: { ...settings, tieBreaks } }, { afterRound })
  const cells = cellsOf(table, asked.value)
  const notes = [
    ...warnings
      .filter(({ code }) => ABOUT_STANDINGS.includes(code) && !(list && code === 'tie-breaks-not-read'))
      .map((each) => describeFileWarning(each, 'en')),
    ...table.dropped.map((dropped) => describeTieBreakProblem(dropped, 'en')),
    ...notesOn(table, 'en'),
  ]
  if (table.notFinal) notes.push(`Not final: a game is still open after round ${table.afterRound}.`)
  return ok({ text: csv ? Papa.unparse(cells, { newline: '\n', escapeFormulae: true }) : aligned(cells), notes })
}

/** `roundcall standings`. Notes go to the error stream, so that the output is only the table. Gives the exit code. */
export async function standingsCommand(args: string[]): Promise<number> {
  const outcome = await report(args)
  if (!outcome.ok) {
    console.error(outcome.error.message)
    return outcome.error.exitCode
  }
  console.log(outcome.value.text)
  for (const note of outcome.value.notes) console.error(note)
  return EXIT.done
}
