import { parseArgs } from 'node:util'
import { filesText } from '#locales/files'
import { listsText } from '#locales/lists'
import * as lists from '../core/formats/players'
import { readTableFile, type TableChoices, type TableFile } from '../core/formats/table-file'
import { ok } from '../core/outcome'
import { describeFileRefusal, describeFileWarning } from '../core/text/files'
import { bytesOf, encodingNamed, invalid, printReport, type Report, refused, type Step } from './report'

const USAGE = 'Usage: roundcall players FILE [--sheet NAME] [--encoding NAME] [--day-order dmy|mdy] [--teams] [--csv]'

const FIELDS = [
  'name',
  'fideRating',
  'nationalRating',
  'birthDate',
  'fideId',
  'club',
  'nationalId',
  'estimatedRating',
  'title',
  'sex',
  'federation',
] as const

interface Request extends TableChoices {
  readonly file: string
  readonly dayOrder: lists.DayOrder | undefined
  readonly asTeams: boolean
  readonly csv: boolean
}

function readArguments(args: string[]): Step<Request> {
  const [text, flag] = [{ type: 'string' }, { type: 'boolean' }] as const
  const options = { sheet: text, encoding: text, 'day-order': text, teams: flag, csv: flag }
  try {
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true })
    const { sheet, 'day-order': dayOrder, teams: asTeams = false, csv = false } = values
    const [file] = positionals
    if (!file || positionals.length > 1) return invalid(USAGE)
    if (dayOrder !== undefined && dayOrder !== 'dmy' && dayOrder !== 'mdy')
      return invalid('--day-order takes dmy or mdy.')
    const encoding = encodingNamed(values.encoding)
    return encoding.ok ? ok({ file, sheet, encoding: encoding.value, dayOrder, asTeams, csv }) : encoding
  } catch (error) {
    return invalid(`${(error as Error).message}\n${USAGE}`)
  }
}

const quoted = (text: string): string => `"${text.slice(0, 80)}"`

function aboutTheFile({ decoded, sheet, sheets = [] }: TableFile): string[] {
  if (decoded?.isGuess) {
    return [`${describeFileWarning({ code: 'encoding-guessed', encoding: decoded.encoding }, 'en')} Use --encoding.`]
  }
  if (sheet === undefined) return []
  const others = sheets.filter((name) => name !== sheet).map(quoted)
  return [`Read the sheet ${quoted(sheet)}.${others.length > 0 ? ` --sheet reads another: ${others.join(', ')}.` : ''}`]
}

function aboutTheColumns(list: lists.PlayerList, { table, layout }: lists.List, request: Request): string[] {
  const named = (at: number): string => {
    const heading = table[layout.firstRow - 1]?.[at]
    return heading ? `column ${quoted(heading)}` : `column ${at + 1}`
  }
  const notes = list.notes.map((note) => {
    if (note.code === 'year-or-rating') return listsText.en.notes[note.code]({ ...note, column: named(note.column) })
    if (note.code === 'waiting-list') return listsText.en.notes[note.code](note)
    if (note.code === 'first-names-only') return 'The list seems to have first names only.'
    return note.code === 'no-names'
      ? 'No names were found. Head their column "Name".'
      : 'No teams were found. Head their column "Team".'
  })
  if (layout.firstRow === 0 && layout.columns.length > 1) {
    notes.push(
      `No header was found, so the columns are read as: ${layout.columns.map((each) => each ?? '-').join(', ')}.`,
    )
  }
  if (list.unusedColumns.length > 0) notes.push(`Not used: ${list.unusedColumns.map(named).join(', ')}.`)
  if (list.dayOrderInDoubt && !request.dayOrder) {
    notes.push(`${filesText.en.players.dayOrderInDoubt} Use --day-order dmy or --day-order mdy.`)
  }
  return notes
}

function aboutTheRow(listed: lists.ListedPlayer, cells: readonly string[], asTeams: boolean): string[] {
  const { players, teams } = filesText.en
  const { row, aside, duplicateOf, doubts } = listed
  if (lists.startsTicked(listed, asTeams)) {
    return doubts.map(
      ({ column, found }) => `Row ${row}: ${players.leftOut({ column: players.columns[column] })}: ${quoted(found)}`,
    )
  }
  const sameAs = duplicateOf?.row && players.sameAsRow({ row: duplicateOf.row })
  const why = aside ? listsText.en.asides[aside] : sameAs || (asTeams ? teams : players).noName
  return [`Row ${row} is left out (${why.toLowerCase()}): ${quoted(cells.filter(Boolean).join('; '))}`]
}

async function report(args: string[]): Promise<Step<Report>> {
  const request = readArguments(args)
  if (!request.ok) return request
  const { file, dayOrder, asTeams, csv } = request.value
  const bytes = await bytesOf(file)
  if (!bytes.ok) return bytes
  const source = await readTableFile(bytes.value, request.value)
  if (!source.ok) return refused(file, source.error)
  if (request.value.sheet !== undefined && !source.value.sheets)
    return invalid(`${file} is no workbook, so it has no sheets.`)
  const options = {
    today: new Date().toISOString(),
    entered: [],
    asTeams,
    dayOrder,
    hiddenRows: source.value.hiddenRows,
    struckCells: source.value.struckCells,
  }
  const list = lists.listIn(source.value, options)
  const read = lists.readPlayers(list.table, list.layout, options)
  if (!read.ok) return refused(file, read.error)

  const { players } = read.value
  const notes = [
    ...aboutTheFile(source.value),
    ...aboutTheColumns(read.value, list, request.value),
    ...players.flatMap((listed) => aboutTheRow(listed, list.table[listed.row - 1] ?? [], asTeams)),
  ]
  const taken = players.filter((listed) => lists.startsTicked(listed, asTeams))
  if (taken.length === 0)
    return invalid([...notes, `${file}: ${describeFileRefusal({ code: 'no-players' }, 'en')}`].join('\n'))
  // A program wants the same columns every time, and a person only those that hold something.
  const fields = FIELDS.filter((field) => csv || taken.some(({ details }) => details[field]))
  const rows = taken.map(({ details, team }) => [
    ...fields.map((field) => details[field] ?? null),
    ...(asTeams ? [team] : []),
  ])
  return ok({ cells: [[...fields, ...(asTeams ? ['team'] : [])], ...rows], csv, notes })
}

export const playersCommand = async (args: string[]): Promise<number> => printReport(await report(args))
