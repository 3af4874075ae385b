import { monthNamedIn } from '../months'
import { readFideId, readSex, readTitle } from '../person'
import type { Table } from '../table'
import type { Columns, PlayerColumn } from './columns'
import { isNothing, readFederation, readRating } from './values'

/** What the cells of a column look like, for where a heading is missing or leaves doubt. */

export const cellsAt = (rows: Table, index: number): string[] =>
  rows.map((row) => row[index] ?? '').filter((text) => !isNothing(text))

export const shareOf = (cells: readonly string[], looks: (text: string) => boolean): number =>
  cells.filter(looks).length / Math.max(1, cells.length)

export const mostly = (cells: readonly string[], looks: (text: string) => boolean): boolean =>
  shareOf(cells, looks) > 0.7

const PREFIXES =
  "van von vom v d vd v/d de den der het 't t te ten ter in op aan uit zu zur da das di do dos du del della des la le el al af av"
const PREFIX_WORDS = new Set(PREFIXES.split(' '))

const isPrefixWord = (word: string): boolean => PREFIX_WORDS.has(word.toLowerCase().replace(/[.’]/g, ''))

export const isPrefix = (text: string): boolean => text.split(' ').every(isPrefixWord)

/** `van der Heide` is one word in this sense, and `Joris Heide` is not. */
export const isOneWord = (name: string): boolean =>
  name.split(/[ ,]+/).filter((word) => !isPrefixWord(word)).length <= 1

const isYesOrNo = (text: string): boolean =>
  /^(y|n|x|yes|no|true|false|ok|paid|ja|j|nee|nein|nej|nei|oui|non|s[ií]|sim|não|tak|nie|ano|ne|да|нет|так|ні)$/i.test(
    text,
  )

export const isWords = (text: string): boolean => /\p{L}/u.test(text) && !text.includes('@') && !isYesOrNo(text)

export function isYear(text: string, thisYear: number): boolean {
  const age = thisYear - (readRating(text) ?? 0)
  return age >= 3 && age <= 100
}

export const isDate = (text: string): boolean =>
  /^\d{1,4}[./-] ?\d\d?[./-] ?\d{1,4}\.?( 0?0:00.*)?$/.test(text) ||
  (/^\d\d?\D+\d{2,4}\D{0,6}$|^\D+\d\d?\D+\d{4}$/.test(text) && monthNamedIn(text) !== undefined)

/** Less than this is a place in a ranking or a school grade. */
export const isRating = (text: string): boolean => (readRating(text) ?? 0) >= 100

export const isFideId = (text: string): boolean => (readFideId(text)?.length ?? 0) >= 6

/** Start numbers, which in a long list reach as high as ratings do. */
const countsUp = (cells: readonly string[]): boolean =>
  cells.length > 3 && cells.every((text, index) => Number(text) === Number(cells[0]) + index)

/**
 * Numbers that could all be years of birth are that if the ratings are elsewhere. On their own they are ratings where
 * there is only one, or where adults stand in order of strength.
 */
function holdsYears(rows: Table, index: number, width: number, thisYear: number): boolean {
  const couldBe = (at: number): boolean => shareOf(cellsAt(rows, at), (text) => isYear(text, thisYear)) > 0.9
  const others = Array.from({ length: width }, (_, at) => at).filter((at) => at !== index)
  if (!couldBe(index) || others.some((at) => mostly(cellsAt(rows, at), isDate))) return false
  if (others.some((at) => mostly(cellsAt(rows, at), isRating) && !countsUp(cellsAt(rows, at)))) return true
  const numbers = cellsAt(rows, index).map((text) => readRating(text) ?? 0)
  const isRanked = numbers.length > 2 && numbers.every((number, at) => number < (numbers[at - 1] ?? Infinity))
  return numbers.length > 1 && !(isRanked && Math.min(...numbers) < thisYear - 20)
}

/** The first free column that fits is taken. */
const LOOKS: readonly [PlayerColumn, (text: string) => boolean][] = [
  ['sex', (text) => readSex(text) !== null],
  ['title', (text) => text.length > 1 && readTitle(text) !== null],
  ['birthDate', isDate],
  ['fideRating', isRating],
  ['fideId', isFideId],
  ['name', (text) => isWords(text) && !isDate(text)],
  ['federation', (text) => readFederation(text) === text],
  ['club', (text) => isWords(text) && !isDate(text)],
]

export function columnsByLooks(rows: Table, width: number, asTeams: boolean, thisYear: number): Columns {
  const columns: (PlayerColumn | null)[] = []
  function columnAt(index: number): PlayerColumn | null {
    const cells = cellsAt(rows, index)
    const isFree = (column: PlayerColumn): boolean => !columns.includes(column)
    if (countsUp(cells) && !mostly(cells, (text) => isYear(text, thisYear))) return null
    if (isFree('birthDate') && holdsYears(rows, index, width, thisYear)) return 'birthDate'
    if (asTeams && isFree('team') && mostly(cells, isWords)) return 'team'
    if (isFree('namePrefix') && columns.at(-1) === 'name' && mostly(cells, isPrefix)) return 'namePrefix'
    const column = LOOKS.find(([name, looks]) => isFree(name) && mostly(cells, looks))?.[0] ?? null
    if (column !== 'club' || !isFree('firstName')) return column
    // Joris | van der | Heide
    if (columns.at(-1) === 'namePrefix') {
      columns[index - 2] = 'firstName'
      return 'name'
    }
    // `Carlsen, Magnus` falls apart at its comma; `Magnus Carlsen, Offerspill` does not.
    const followsSurnames = columns.at(-1) === 'name' && shareOf(cellsAt(rows, index - 1), isOneWord) >= 0.3
    return followsSurnames ? 'firstName' : column
  }
  for (let index = 0; index < width; index++) columns.push(columnAt(index))
  return columns
}
