import { foldName } from '../../search'
import { readFideId, readSex, readTitle } from '../person'
import { isEmptyRow, type Table } from '../table'
import { isNothing, readRating } from './values'

/** With a `firstName` column, `name` is the surname. */
export const PLAYER_COLUMNS = [
  'name',
  'firstName',
  'fideRating',
  'nationalRating',
  'estimatedRating',
  'title',
  'sex',
  'federation',
  'club',
  'birthDate',
  'fideId',
  'nationalId',
  'team',
] as const
export type PlayerColumn = (typeof PLAYER_COLUMNS)[number]

export interface Layout {
  /** The index of the first row of players. Whatever stands above it is a title or the header. */
  readonly firstRow: number
  /** Null for a column that is left out. */
  readonly columns: readonly (PlayerColumn | null)[]
}

const RATING = '(rating|rtg|elo|reytinq)'
const NUMBER = '(id|no|nr|number|nummer|code|kodu?)'
const NATIONAL = '(n|nat|national|nationale|local|loc|knsb|kbsb|frbe|ecf|uscf|milli)'

/** Headings in English, Dutch and Azerbaijani and as other programs write them, folded and without spaces. */
const HEADINGS: Record<PlayerColumn, string> = {
  name: '(full|last|family|sur|player)?name|players?|(achter|familie)?naam|speler|deelnemer|soyadi?|oyuncu|adsoyad',
  firstName: '(first|given|fore)names?|first|voornaam|roepnaam|prenom|vorname|adi?',
  fideRating: `(fide|int|i|std|standard)?${RATING}(fide|i|int|std)?|fidereytinqi`,
  nationalRating: `${NATIONAL}${RATING}|${RATING}${NATIONAL}|dwz`,
  estimatedRating: `(est|estimated|geschatte|club)${RATING}|estimate|schatting`,
  title: '(fide)?(title|titel|titul)|tit|titre',
  sex: 'sex|gender|geslacht|mv|mf|cinsi?',
  federation: 'fed|federation|federatie|federasiya|country|land|nation|olke',
  club: 'club(name|city)?|klub|vereniging|verein|school',
  team: 'team(name|naam)?|ploeg|komanda',
  birthDate:
    '(date|year)ofbirth|birth(date|day|year)?|born|dob|yob|bday|geboren|geb(oorte)?(datum|jaar)|dogum(tarixi|ili)',
  fideId: `fide${NUMBER}|${NUMBER}fide|fin`,
  nationalId: `${NATIONAL}${NUMBER}|(relatie|bonds|stam|lid)(nummer|nr)|member(ship)?${NUMBER}`,
}

const PATTERNS = PLAYER_COLUMNS.map((column) => [column, new RegExp(`^(${HEADINGS[column]})$`)] as const)

function columnNamed(heading: string): PlayerColumn | null {
  const folded = foldName(heading.slice(0, 40).replace(/\(.*\)/, '')).replaceAll(' ', '')
  return PATTERNS.find(([, pattern]) => pattern.test(folded))?.[0] ?? null
}

/** "Name" beside "Surname" is a first name, and "Ad" on its own is the whole name. */
function namedColumns(row: readonly string[]): (PlayerColumn | null)[] {
  const named = row.map(columnNamed)
  const plain = row.findIndex((heading) => /^(name|naam)$/i.test(heading))
  if (plain >= 0 && named.filter((column) => column === 'name').length > 1 && !named.includes('firstName')) {
    named[plain] = 'firstName'
  }
  if (!named.includes('name') && named.includes('firstName')) named[named.indexOf('firstName')] = 'name'
  return named.map((column, index) => (named.indexOf(column) === index ? column : null))
}

const isWords = (text: string): boolean => /\p{L}/u.test(text)

/** What the cells of a column look like when it has no heading. The first free column that fits is taken. */
const LOOKS: readonly [PlayerColumn, (text: string) => boolean][] = [
  ['sex', (text) => text.length === 1 && readSex(text) !== null],
  ['title', (text) => text.length > 1 && readTitle(text) !== null],
  ['birthDate', (text) => /^\d{1,4}[./-]\d\d?[./-]\d{1,4}$/.test(text)],
  ['fideRating', (text) => (readRating(text) ?? 0) >= 400],
  ['fideId', (text) => (readFideId(text)?.length ?? 0) >= 6],
  ['name', isWords],
  ['federation', (text) => /^[A-Z]{3}$/.test(text)],
  ['club', (text) => isWords(text) && !text.includes('@')],
]

function guessedColumns(rows: Table, width: number, asTeams: boolean): (PlayerColumn | null)[] {
  const columns: (PlayerColumn | null)[] = []
  const cellsAt = (index: number): string[] => rows.map((row) => row[index] ?? '').filter((text) => !isNothing(text))
  const mostly = (cells: readonly string[], looks: (text: string) => boolean): boolean =>
    cells.filter(looks).length > cells.length * 0.7
  for (let index = 0; index < width; index++) {
    const cells = cellsAt(index)
    if (asTeams && !columns.includes('team') && mostly(cells, isWords)) {
      columns.push('team')
      continue
    }
    const column = LOOKS.find(([name, looks]) => !columns.includes(name) && mostly(cells, looks))?.[0] ?? null
    // `Carlsen, Magnus` falls apart at its comma; `Magnus Carlsen, Offerspill` does not.
    const hasSurnames = columns.at(-1) === 'name' && !mostly(cellsAt(index - 1), (text) => /,|^\p{Lu}\S+ /u.test(text))
    columns.push(column === 'club' && hasSurnames ? 'firstName' : column)
  }
  return columns
}

const HEADER_SEARCH = 30

/** A list of teams may call them clubs, and a list of players may call clubs teams. */
function withGroups(columns: (PlayerColumn | null)[], asTeams: boolean): (PlayerColumn | null)[] {
  const [wanted, other] = asTeams ? (['team', 'club'] as const) : (['club', 'team'] as const)
  const standIn = columns.includes(wanted) ? -1 : columns.indexOf(other)
  return columns
    .map((column, at) => (at === standIn ? wanted : column))
    .map((column) => (column === 'team' && !asTeams ? null : column))
}

/** Without a header, the first column of words in a list of teams is the team. */
export function guessLayout(table: Table, asTeams = false): Layout {
  const width = table.reduce((most, row) => Math.max(most, row.findLastIndex((cell) => cell !== '') + 1), 0)
  const candidates = table.slice(0, HEADER_SEARCH).map((row) => namedColumns(row))
  const known = candidates.map((columns) => columns.filter((column) => column !== null).length)
  const header = known.indexOf(Math.max(1, ...known))
  const named = candidates[header] ?? []
  // One word that could be a heading, such as a player called Ad, makes a header only at the very top.
  if (
    (known[header] ?? 0) > 1 ||
    (named.includes(asTeams ? 'team' : 'name') && table.slice(0, header).filter((row) => !isEmptyRow(row)).length < 3)
  ) {
    return {
      firstRow: header + 1,
      columns: withGroups(
        Array.from({ length: width }, (_, index) => named[index] ?? null),
        asTeams,
      ),
    }
  }
  return { firstRow: 0, columns: guessedColumns(table.slice(0, 200), width, asTeams) }
}

/** A typed list such as `Jan Jansen 1850` has its rating in the name's cell, and perhaps a number before it. */
export function withRatingsApart(table: Table): Table {
  if (table.some((row) => row.length > 2)) return table
  const lines = table.map((row) =>
    row
      .filter((cell) => cell !== '')
      .join(', ')
      .replace(/^\d{1,4}[.)] (?=\p{L})/u, ''),
  )
  const parts = lines.map((line) => /^(.*\p{L}\.?) \(?(\d{3,4})\)?$/u.exec(line.slice(0, 200)))
  if (parts.filter(Boolean).length * 2 > lines.filter(Boolean).length) {
    return parts.map((found, index) => (found ? found.slice(1) : [lines[index] ?? '']))
  }
  return table.every((row) => row.length <= 1) ? lines.map((line) => [line]) : table
}
