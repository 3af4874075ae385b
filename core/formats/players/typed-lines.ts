import { TITLES } from '../../model'
import { oneLine } from '../person'
import type { Table } from '../table'
import type { TableFile } from '../table-file'
import type { List } from './columns'
import { isDate, isFideId, isOneWord, isRating, isYear, mostly } from './looks'
import { isRemark, isTotal } from './remarks'
import { isNothing } from './values'

/** A typed list, a player to a line: `1. Visser, Anna 1850`, `Anna Visser - 1850`, `1850 Anna Visser (Oak)`. */

const LONGEST_LINE = 200
const MOST_LINES = 20_000

const DATE = /\d{1,4}[./-]\d\d?[./-]\d{2,4}|\d\d?\.? \p{L}{3,9} \d{4}/u
const FIGURE = /[1-9][.,]\d{3}|[1-9]\d{2,10}/
/** A date or a number of three digits or more that stands by itself. */
const NUMBER = new RegExp(`(?<=^|[ ,:=([–—-])(${DATE.source}|${FIGURE.source})\\*?(?=$|[ ,.:)\\]–—-])`, 'u')
const BREAK = /[()[\]]| [-–—/]+ /
/** An email address or a telephone number, whose digits would pass for ratings and IDs. */
const CONTACT = /(?<= )<?[^\s@]+@\S+|(?<=[ (])(?:\+|0(?!\d?[./-]\d\d?[./-]\d))\d(?:[ ()./-]{0,2}\d){7,}/g
/** Between brackets, as in `(SK 1912)`, a number is part of the club's name. */
const CLUB_WITH_NUMBER = /[([](\p{L}[^()[\],]* \d{3,4}(?: [^()[\],]*)?)[)\]](?=.*\d{3})/u
/** Chat programs put unseen marks round a list's numbers, and people add emoji. */
const ORNAMENTS =
  /[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}\u200b\u200e\u200f\u2060]|\u200d(?!\p{L})|\ufe0f/gu
const TITLE = new RegExp(`^(${TITLES.join('|')}) (?=\\S+ \\S)`)

interface Line {
  readonly title: string
  readonly words: string[]
  readonly numbers: string[]
  /** What is no detail of a player. */
  readonly unused: string[]
}

function partsOf(line: string): Line {
  const plain = line.replace(CONTACT, ' ').replace(/(?<=^|[ (])(elo|rating|rtg):? ?(?=\d)| unr(ated)?\.?$/gi, ' ')
  const club = CLUB_WITH_NUMBER.exec(plain)?.slice(1) ?? []
  const pieces = plain.replace(CLUB_WITH_NUMBER, ' ').split(NUMBER)
  const words = pieces
    .filter((_, index) => index % 2 === 0)
    .flatMap((piece) => piece.split(BREAK))
    .map((piece) => piece.replace(/^[\s,.:=–—-]+|[\s,:=–—-]+$/g, ''))
    .filter((piece) => !isNothing(piece))
  const [name = '', ...rest] = words
  // "Carla (late)" has no club.
  const isComment = (text: string): boolean => /^\p{Lu}/u.test(name) && !/\p{Lu}/u.test(text)
  return {
    title: TITLE.exec(name)?.[1] ?? '',
    words: [name.replace(TITLE, ''), [...club, ...rest.filter((text) => !isComment(text))].join(' ')],
    numbers: pieces.filter((_, index) => index % 2 === 1),
    unused: [...rest.filter(isComment), ...(line.match(CONTACT) ?? [])],
  }
}

/** Without bullets and start numbers. From 100 on, only its place in the count tells a start number from a rating. */
function unnumbered(lines: readonly string[]): string[] {
  let last = 0
  return lines.map((line) => {
    // A place on a sign-up list that nobody has taken.
    if (/^\d{1,3}[.)]$/.test(line)) return ''
    if (isTotal(line)) return line
    const [start = '', digits, mark] = /^(?:[-*•·–] ?|#?(\d{1,4})([.):] ?| ?[-–] ?|,? ))(?=[\p{L}'’])/u.exec(line) ?? []
    const number = Number(digits ?? last)
    if (digits && !/[.)]/.test(mark ?? '') && number >= 100 && number !== last + 1) return line
    last = number
    return line.slice(start.length)
  })
}

/** Where some lines have a year beside the rating, a year on its own is not a rating either. */
function cellsOf({ title, words, numbers, unused }: Line, isBirthYear: (text: string) => boolean): string[] {
  const born = numbers.find(isDate) ?? numbers.find(isBirthYear)
  const rest = numbers.filter((_, index) => index !== numbers.indexOf(born ?? ''))
  const [rating, id] = [rest.findIndex(isRating), rest.findIndex(isFideId)]
  const others = [...rest.filter((_, index) => index !== rating && index !== id), ...unused].join(' ')
  return [title, words[0] ?? '', rest[rating] ?? '', born ?? '', rest[id] ?? '', words[1] ?? '', others]
}

/** In "Player 101" and "Player 102" the number is all that tells them apart. */
function areNumberedNames(lines: readonly Line[]): boolean {
  const names = lines.filter(({ numbers }) => numbers.length > 0).map(({ words }) => words[0])
  return names.length > 2 && new Set(names).size === 1
}

const withoutOrnaments = (line: string): string =>
  oneLine(line.replace(/^(\d)\ufe0f?\u20e3/, '$1.').replace(ORNAMENTS, ''))

/** `Anna Smith, Bob Jones, Carla Diaz, David King`, as an email has them. Three could be a name, a club and a town. */
function namesOnOneLine(filled: Table): Table | null {
  const [names = [], ...others] = filled.filter((row) => row.length > 0)
  const areNames = names.length > 3 && !/\d/.test(names.join()) && mostly(names, (name) => !isOneWord(name))
  return areNames && others.length === 0 ? names.map((name) => [name, '']) : null
}

const hasNumber = (cell: string): boolean => NUMBER.test(cell.slice(0, LONGEST_LINE))

/** A spreadsheet that opens a typed list puts `Müller, Jürgen 1650` in two cells, but not `Anna Smith 1800`. */
const wereCutAtCommas = (filled: Table): boolean =>
  filled.every(([first = '', ...rest]) => rest.length === 0 || (rest.length === 1 && isOneWord(first))) &&
  filled.some(([line = '', next]) => !next && hasNumber(line) && !isRemark(line))

/** The lines cut into cells, of which the last has what is not used. Null if this is a table already. */
export function typedLines({ table, separator }: TableFile, thisYear: number): Table | null {
  const filled = table.slice(0, MOST_LINES + 1).map((row) => row.filter((cell) => cell !== ''))
  const isOneColumn = filled.every((row) => row.length <= 1)
  const onOneLine = namesOnOneLine(filled)
  if (onOneLine) return onOneLine
  if (table.length > MOST_LINES || !(isOneColumn || separator === ',' || wereCutAtCommas(filled))) return null
  const lines = unnumbered(filled.map((row) => withoutOrnaments(row.join(', '))))
  const entries = table.filter(
    (_, index) => !isRemark(partsOf((lines[index] ?? '').slice(0, LONGEST_LINE)).words[0] ?? ''),
  )
  const isWide = (row: readonly string[]): boolean => row.slice(2).some(Boolean)
  const typed = entries.filter((row) => !isWide(row) && row.some(hasNumber)).length
  const isNumbered = entries.some(([first = '']) =>
    /^([-*•·–]|#?\d+([.):]| ?-)?) ?\p{L}/u.test(withoutOrnaments(first)),
  )
  if (!isOneColumn && (entries.filter(isWide).length > typed || (typed === 0 && !isNumbered))) return null

  const whole = (line: string): Line => ({ title: '', words: [line], numbers: [], unused: [] })
  const parts = lines.map((line) => {
    const cut = partsOf(line.slice(0, LONGEST_LINE))
    return line.length > LONGEST_LINE || isRemark(cut.words[0] ?? '') ? whole(line) : cut
  })
  if (areNumberedNames(parts)) return null
  const hasYears = parts.some(({ numbers }) => numbers.filter(isRating).length > 1)
  const rows = parts.map((line) => cellsOf(line, (text) => hasYears && isYear(text, thisYear)))
  const used = (rows[0] ?? []).map((_, at, { length }) => at === length - 1 || rows.some((row) => row[at] !== ''))
  return rows.map((row) => row.filter((_, at) => used[at]))
}

/** A table without a column of ratings may have them in the names' cells. They get a column at the end. */
export function withRatingsApart(list: List): List {
  const { firstRow, columns } = list.layout
  if (columns.includes('fideRating') || list.table.length > MOST_LINES) return list
  const places = [columns.indexOf('name'), columns.indexOf('firstName')]
  const cut: Line[] = []
  const table = list.table.map((row, index) => {
    const cells = columns.map((_, at) => row[at] ?? '')
    for (const at of index < firstRow ? [] : places) {
      const line = partsOf(cells[at]?.slice(0, LONGEST_LINE) ?? '')
      const [[name = '', more], [rating = '', ...others]] = [line.words, line.numbers]
      if (
        !name ||
        more ||
        line.title ||
        line.unused.length > 0 ||
        others.length > 0 ||
        !isRating(rating) ||
        isRemark(name)
      )
        continue
      // Alone in its row it may be a title with its year.
      if (/^20\d\d$/.test(rating) && row.filter(Boolean).length === 1) continue
      cut.push(line)
      return [...cells.with(at, name), rating]
    }
    return row
  })
  return cut.length === 0 || areNumberedNames(cut)
    ? list
    : { table, layout: { firstRow, columns: [...columns, 'fideRating'] } }
}
