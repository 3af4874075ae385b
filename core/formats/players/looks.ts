import { foldName } from '../../search'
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

const PREFIX_WORDS = new Set(
  `van von vom v d vd v/d de den der het 't t te ten ter in op aan uit zu zur da das di do dos du del della des la le el
  al af av`.split(/\s+/),
)

const isPrefixWord = (word: string): boolean => PREFIX_WORDS.has(word.toLowerCase().replace(/[.’]/g, ''))

export const isPrefix = (text: string): boolean => text.split(' ').every(isPrefixWord)

/** `van der Heide` is one word in this sense, and `Joris Heide` is not. */
export const isOneWord = (name: string): boolean =>
  name.split(/[ ,]+/).filter((word) => !isPrefixWord(word)).length <= 1

/** The commonest Spanish and Portuguese surnames that do not end in -ez and are nobody's first name. */
const IBERIAN_SURNAMES = new Set(
  `garcia ruiz diaz moreno munoz romero torres navarro ramos gil serrano molina blanco morales ortega delgado castro
  ortiz rubio sanz medina garrido castillo cortes lozano guerrero flores rivera vargas rojas herrera silva santos
  ferreira pereira oliveira costa rodrigues martins sousa souza fernandes goncalves gomes lopes alves`.split(/\s+/),
)

/** `García López` starts with a surname, unlike `Luis García`. */
function isDoubleSurname(name: string): boolean {
  const [first = ''] = foldName(name).split(' ')
  return /...ez$/.test(first) || IBERIAN_SURNAMES.has(first)
}

export const isYesOrNo = (text: string): boolean =>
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

/** The day of entering or paying: nobody who plays was born this year or last. */
const isRecentDate = (text: string, thisYear: number): boolean =>
  isDate(text) && Number(/\d{4}/.exec(text)?.[0]) >= thisYear - 1

/** Less than this is a place in a ranking or a school grade. */
export const isRating = (text: string): boolean => (readRating(text) ?? 0) >= 100

export const isFideId = (text: string): boolean => (readFideId(text)?.length ?? 0) >= 6

/** Start numbers, which in a long list reach as high as ratings do. */
const countsUp = (cells: readonly string[]): boolean =>
  cells.length > 3 && Number(cells[0]) < 1000 && cells.every((text, index) => Number(text) === Number(cells[0]) + index)

/**
 * Of two columns of numbers, the one that is more like years holds them. Numbers on their own that could all be years
 * are ratings only where there is just one, or where adults stand in order of strength.
 */
function yearColumn(cells: readonly string[][], thisYear: number): number {
  if (cells.some((each) => mostly(each, (text) => isDate(text) && !isRecentDate(text, thisYear)))) return -1
  const numbers = cells.map((each) => (mostly(each, isRating) ? each.flatMap((text) => readRating(text) ?? []) : []))
  const shares = numbers.map((each) => shareOf(each.map(String), (text) => isYear(text, thisYear)))
  const best = Math.max(0, ...shares)
  const at = shares.indexOf(best)
  const hasRatings = numbers.some((each, other) => other !== at && each.length > 0 && !countsUp(cells[other] ?? []))
  if (hasRatings) return best > 0.7 ? at : -1
  const years = numbers[at] ?? []
  const isRanked = years.length > 2 && years.every((year, index) => year < (years[index - 1] ?? Infinity))
  return best > 0.9 && years.length > 1 && !(isRanked && Math.min(...years) < thisYear - 20) ? at : -1
}

/** The first free column that fits is taken. */
const LOOKS: readonly [PlayerColumn, (text: string) => boolean][] = [
  ['sex', (text) => text.length === 1 && readSex(text) !== null],
  ['title', (text) => text.length > 1 && readTitle(text) !== null],
  ['birthDate', isDate],
  ['fideRating', isRating],
  // A telephone number starts with a zero, or is longer.
  ['fideId', (text) => isFideId(text) && /^\D?[1-9]\d{5,8}\D?$/.test(text)],
  ['name', (text) => isWords(text) && !isDate(text)],
  ['federation', (text) => readFederation(text) === text],
  ['club', (text) => isWords(text) && !isDate(text)],
]

export function columnsByLooks(rows: Table, width: number, asTeams: boolean, thisYear: number): Columns {
  const columns: (PlayerColumn | null)[] = []
  const all = Array.from({ length: width }, (_, index) => cellsAt(rows, index))
  const years = yearColumn(all, thisYear)
  function columnAt(index: number): PlayerColumn | null {
    const cells = all[index] ?? []
    const isFree = (column: PlayerColumn): boolean => !columns.includes(column)
    if (index === years) return 'birthDate'
    if (countsUp(cells) || mostly(cells, (text) => isRecentDate(text, thisYear))) return null
    if (isFree('sex') && cells.length > 1 && mostly(cells, (text) => readSex(text) !== null)) return 'sex'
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
    const before = all[index - 1] ?? []
    const areSurnames = shareOf(before, isOneWord) >= 0.3 || shareOf(before, isDoubleSurname) >= 0.2
    const followsSurnames = columns.at(-1) === 'name' && areSurnames
    return followsSurnames ? 'firstName' : column
  }
  for (let index = 0; index < width; index++) columns.push(columnAt(index))
  return columns
}
