import { parseArgs } from 'node:util'
import type { FileWarning } from '../core/facts/files'
import type { Encoding } from '../core/formats/decode'
import type { Imported } from '../core/formats/findings'
import { withSystem } from '../core/formats/import/change-system'
import { systemShown } from '../core/formats/import/fitting-systems'
import { readTournamentFile } from '../core/formats/import/read'
import { decodeTrf } from '../core/formats/trf/decode'
import type { Tournament } from '../core/model'
import { toDecimal } from '../core/model/points'
import { ok } from '../core/outcome'
import type { Ranking, RankingRow } from '../core/standings/ranking'
import { codeOf, isScoreCode, SCORE_CODE, tieBreakFor, withScoreInPlace } from '../core/standings/tie-breaks/codes'
import { formatDecimal } from '../core/standings/tie-breaks/working'
import { traitsOf } from '../core/systems/traits'
import { describeFileWarning } from '../core/text/files'
import { describeTieBreakProblem } from '../core/text/tie-break-problems'
import { ranking } from '../core/views/ranking'
import { notesOn } from '../core/views/ranking-wording'
import { bytesOf, type Cell, encodingNamed, invalid, printReport, type Report, refused, type Step } from './report'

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
  'lines-skipped',
  'player-count-differs',
  'result-unknown',
  'opponent-struck-out',
  'team-byes-assumed',
  'keizer-simplified',
  'free-round-unscored',
  'swar-tie-breaks',
  'swar-points-differ',
  'swar-postponed',
  'swar-withdrawn',
]

interface Request {
  readonly file: string
  readonly list: string | undefined
  readonly round: string | undefined
  readonly encoding: Encoding | undefined
  readonly csv: boolean
}

function readArguments(args: string[]): Step<Request> {
  const text = { type: 'string' } as const
  const options = { 'tie-breaks': text, round: text, encoding: text, csv: { type: 'boolean' } } as const
  try {
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true })
    const [file] = positionals
    if (!file || positionals.length > 1) return invalid(USAGE)
    const encoding = encodingNamed(values.encoding)
    if (!encoding.ok) return encoding
    return ok({
      file,
      list: values['tie-breaks'],
      round: values.round,
      encoding: encoding.value,
      csv: values.csv ?? false,
    })
  } catch (error) {
    return invalid(`${(error as Error).message}\n${USAGE}`)
  }
}

async function load({ file, encoding }: Request): Promise<Step<Imported>> {
  const bytes = await bytesOf(file)
  if (!bytes.ok) return bytes
  const read = await readTournamentFile(bytes.value, (text) => decodeTrf(text, encoding))
  return read.ok ? ok(withSystem(read.value, systemShown(read.value))) : refused(file, read.error)
}

/** A column under the heading that was asked for. The score has no code. */
interface Asked {
  readonly heading: string
  readonly code: string | null
}

function readList(list: string | undefined, { settings }: Tournament): Step<Asked[]> {
  const own = settings.tieBreaks.some(isScoreCode) ? settings.tieBreaks : [SCORE_CODE, ...settings.tieBreaks]
  const headings = list?.split(/[,;\s]+/).filter(Boolean) ?? own
  const asked: Asked[] = []
  for (const heading of headings) {
    const parsed = isScoreCode(heading) ? null : tieBreakFor(heading, traitsOf(settings))
    // One of the file's own that cannot be used stops nothing: its column stays empty.
    if (parsed && !parsed.ok && list) return invalid(describeTieBreakProblem(parsed.error, 'en'))
    asked.push({ heading, code: parsed && (parsed.ok ? codeOf(parsed.value) : heading) })
  }
  return ok(asked)
}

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

async function report(args: string[]): Promise<Step<Report>> {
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

  const tieBreaks = withScoreInPlace(asked.value.map(({ code }) => code ?? SCORE_CODE))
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
  return ok({ cells, csv, notes })
}

export const standingsCommand = async (args: string[]): Promise<number> => printReport(await report(args))
