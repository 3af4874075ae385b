import { TITLES } from '../../model'
import type { Table } from '../table'
import type { TableFile } from '../table-file'
import type { List } from './columns'
import { isDate, isFideId, isRating, isYear } from './looks'
import { isRemark } from './remarks'
import { isNothing } from './values'

/** A typed list, a player to a line: `1. Visser, Anna 1850`, `Anna Visser - 1850`, `1850 Anna Visser (Oak)`. */

const LONGEST_LINE = 200
const MOST_LINES = 20_000

const DATE = /\d{1,4}[./-]\d\d?[./-]\d{2,4}|\d\d?\.? \p{L}{3,9} \d{4}/u
const FIGURE = /[1-9][.,]\d{3}|[1-9]\d{2,10}/
/** A date or a number of three digits or more that stands by itself. */
const NUMBER = new RegExp(`(?<=^|[ ,:=([–—-])(${DATE.source}|${FIGURE.source})\\*?(?=$|[ ,.:)\\]–—-])`, 'u')
const BREAK = /[()[\]]| [-–—/]+ /
const TITLE = new RegExp(`^(${TITLES.join('|')}) (?=\\S+ \\S)`)

interface Line {
  readonly title: string
  readonly words: string[]
  readonly numbers: string[]
}

function partsOf(line: string): Line {
  const pieces = line.replace(/(?<=^|[ (])(elo|rating|rtg):? ?(?=\d)| unr(ated)?\.?$/gi, ' ').split(NUMBER)
  const words = pieces
    .filter((_, index) => index % 2 === 0)
    .flatMap((piece) => piece.split(BREAK))
    .map((piece) => piece.replace(/^[\s,.:=–—-]+|[\s,:=–—-]+$/g, ''))
    .filter((piece) => !isNothing(piece))
  const [name = '', ...rest] = words
  return {
    title: TITLE.exec(name)?.[1] ?? '',
    words: [name.replace(TITLE, ''), rest.join(' ')],
    numbers: pieces.filter((_, index) => index % 2 === 1),
  }
}

/** Without bullets and start numbers. From 100 on, only its place in the count tells a start number from a rating. */
function unnumbered(lines: readonly string[]): string[] {
  let last = 0
  return lines.map((line) => {
    const [start = '', digits, mark] = /^(?:[-*•·–] ?|#?(\d{1,4})([.):] ?|,? ))(?=[\p{L}'’])/u.exec(line) ?? []
    const number = Number(digits ?? last)
    if (digits && !/[.)]/.test(mark ?? '') && number >= 100 && number !== last + 1) return line
    last = number
    return line.slice(start.length)
  })
}

/** Where some lines have a year beside the rating, a year on its own is not a rating either. */
function cellsOf({ title, words, numbers }: Line, isBirthYear: (text: string) => boolean): string[] {
  const born = numbers.find(isDate) ?? numbers.find(isBirthYear)
  const rest = numbers.filter((_, index) => index !== numbers.indexOf(born ?? ''))
  const [rating, id] = [rest.findIndex(isRating), rest.findIndex(isFideId)]
  const unused = rest.filter((_, index) => index !== rating && index !== id).join(' ')
  return [title, words[0] ?? '', rest[rating] ?? '', born ?? '', rest[id] ?? '', words[1] ?? '', unused]
}

/** In "Player 101" and "Player 102" the number is all that tells them apart. */
function areNumberedNames(lines: readonly Line[]): boolean {
  const names = lines.filter(({ numbers }) => numbers.length > 0).map(({ words }) => words[0])
  return names.length > 2 && new Set(names).size === 1
}

/** The lines cut into cells, or null if this is a table already. */
export function typedLines({ table, separator }: TableFile, thisYear: number): Table | null {
  const filled = table.slice(0, MOST_LINES + 1).map((row) => row.filter((cell) => cell !== ''))
  const isOneColumn = filled.every((row) => row.length <= 1)
  if (table.length > MOST_LINES || (!isOneColumn && separator !== ',')) return null
  const lines = unnumbered(filled.map((row) => row.join(', ')))
  const hasNumber = (cell: string): boolean => NUMBER.test(cell.slice(0, LONGEST_LINE))
  const entries = table.filter(
    (_, index) => !isRemark(partsOf((lines[index] ?? '').slice(0, LONGEST_LINE)).words[0] ?? ''),
  )
  const isWide = (row: readonly string[]): boolean => row.slice(2).some(Boolean)
  const typed = entries.filter((row) => !isWide(row) && row.some(hasNumber)).length
  const isNumbered = entries.some(([first = '']) => /^([-*•·–]|#?\d+[.):]?) ?\p{L}/u.test(first))
  if (!isOneColumn && (entries.filter(isWide).length > typed || (typed === 0 && !isNumbered))) return null

  const whole = (line: string): Line => ({ title: '', words: [line], numbers: [] })
  const parts = lines.map((line) => {
    const cut = partsOf(line.slice(0, LONGEST_LINE))
    return line.length > LONGEST_LINE || isRemark(cut.words[0] ?? '') ? whole(line) : cut
  })
  if (areNumberedNames(parts)) return null
  const hasYears = parts.some(({ numbers }) => numbers.filter(isRating).length > 1)
  const rows = parts.map((line) => cellsOf(line, (text) => hasYears && isYear(text, thisYear)))
  const used = (rows[0] ?? []).map((_, at) => rows.some((row) => row[at] !== ''))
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
      if (!name || more || line.title || others.length > 0 || !isRating(rating) || isRemark(name)) continue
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
