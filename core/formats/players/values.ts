import { whyNotBornThen } from '../../tournament/birth-date'
import { type DateOrder, dateInOrder, readBirthDate, readDate } from '../dates'
import { readSex, wholeNumberIn, withoutQuotes } from '../person'

/** Each reader gives undefined for text that makes no sense. */

const WORDS_FOR_NOTHING = new Set(
  `n/a n.a. na #n/a #n/b nan none null nil unknown tba tbc tbd unr unr. unrated norating geen nvt n.v.t. kein keine ohne
  aucun aucune brak yoxdur нет`.split(/\s+/),
)

export const isNothing = (text: string): boolean =>
  /^([-–—?./]*|0+([.,]0+)?)$/.test(text) || WORDS_FOR_NOTHING.has(text.toLowerCase().replace(' ', ''))

/** What a spreadsheet shows where a formula has no result: `#REF!`. */
export const isFormulaError = (text: string): boolean => /^#[A-Z/0]+[!?]$|^#N\/A$/.test(text)

/** A rating may say what it rests on: `1850K`, `1399 E`, or a count of games as in `955P7`, `1012/12` and `1850-85`. */
const RATING_MARK = /(?<=\d{3}) ?([*?AEFKNP]|P\d\d?|\/\d\d?|\(FIDE\))$|(?<=\d{4}) ?- ?\d{1,3}$|(?<=\d{3}) ?- ?\d\d?$/i
const ROUGHLY = /^(~|±|ca\.?|approx\.?) ?(?=\d)/i

export function readRating(text: string): number | undefined {
  const bare = text
    .replace(/^\((.*)\)$/, '$1')
    .replace(ROUGHLY, '')
    .replace(RATING_MARK, '')
  // A club's own sheet keeps the decimals that it does not show.
  const rating = Math.round(Number(wholeNumberIn(bare) ?? /^\d{3,4}[.,]\d+$/.exec(bare)?.[0].replace(',', '.')))
  return rating >= 1 && rating <= 3_999 ? rating : undefined
}

/** A French list has all ratings in one column, with N for a national one and E for an estimate. */
export function ratingColumnFor(text: string): 'fideRating' | 'nationalRating' | 'estimatedRating' {
  if (/\d ?E$/i.test(text) || ROUGHLY.test(text)) return 'estimatedRating'
  return /\d ?N$/i.test(text) ? 'nationalRating' : 'fideRating'
}

/** An ID has digits, unlike "new". A spreadsheet that shows `1.2E+07` has lost the last of them. */
export function readNationalId(text: string): string | undefined {
  const id = wholeNumberIn(text)?.replace(/^0+/, '') ?? withoutQuotes(text)
  return id.length <= 11 && /\d|^$/.test(id) && !/^\d([.,]\d+)?e\+\d+$/i.test(id) ? id : undefined
}

/** The initials for a man and a woman. M is a woman beside H (hombre) or J (jongen), and F a man beside N (nő). */
const SEX_INITIALS = [
  'mf',
  'mw',
  'mv',
  'hm',
  'jm',
  'gf',
  'bg',
  'fn',
  'mk',
  'mn',
  'mz',
  'mž',
  'ek',
  'kq',
  'мж',
  'чж',
  'αθ',
  'ακ',
]

/** Reads a column's cells. A letter that is not clear by itself is read by the other letter in the column. */
export function sexReader(cells: readonly string[]): (text: string) => 'm' | 'w' | undefined {
  const letters = [...new Set(cells.filter((text) => /^\p{L}$/u.test(text)).map((text) => text.toLowerCase()))]
  const pair = letters.length === 2 && SEX_INITIALS.find((initials) => letters.every((each) => initials.includes(each)))
  return (text) =>
    pair && text.length === 1 ? (['m', 'w'] as const)[pair.indexOf(text.toLowerCase())] : (readSex(text) ?? undefined)
}

export const readFederation = (text: string): string | undefined =>
  /^[a-z]{3}$/i.test(text) ? text.toUpperCase() : undefined

export type DayOrder = Extract<DateOrder, 'dmy' | 'mdy'>

/** Nobody is born in the future. */
const withCentury = (text: string, thisYear: number): string =>
  text.replace(
    /^(\d\d?[./ -]{1,2}(?:\d\d?|\p{L}+)[./ -]{1,2})'?(\d\d)(?=\.?$| \d\d?:)/u,
    (_, start: string, year: string) => {
      const recent = 2000 + Number(year)
      return `${start}${recent > thisYear ? recent - 100 : recent}`
    },
  )

/** "Date of birth (dd/mm/yyyy)", in the letters of several languages. */
function orderAskedIn(heading: string): DayOrder | null {
  if (/(dd|tt|jj|gg|дд)[./ -](mm|aa|мм)[./ -]/i.test(heading) && !/[yjar]{4}[./ -]/i.test(heading)) return 'dmy'
  return /mm[./ -]dd[./ -]y/i.test(heading) ? 'mdy' : null
}

/** What a column of dates or else its heading shows of the order. Null if a date can still be read two ways. */
export function dayOrderIn(texts: readonly string[], heading: string, thisYear: number): DayOrder | null {
  const dates = texts.map((text) => withCentury(text, thisYear)).filter((text) => /^\d\d?\D+\d\d?\D+\d{4}/.test(text))
  const fitsOnly = (order: DayOrder, other: DayOrder): boolean =>
    dates.some((text) => dateInOrder(text, order) && !dateInOrder(text, other))
  const [dayFirst, monthFirst] = [fitsOnly('dmy', 'mdy'), fitsOnly('mdy', 'dmy')]
  if (dayFirst !== monthFirst) return dayFirst ? 'dmy' : 'mdy'
  const readsTwoWays = (text: string): boolean => readDate(text, ['dmy', 'mdy']) !== readDate(text, ['mdy', 'dmy'])
  if (!dates.some(readsTwoWays)) return 'dmy'
  return dayFirst ? null : orderAskedIn(heading)
}

/** A date in a cell without a date format is its number of days since 30 December 1899. Five digits start in 1927. */
const fromSerial = (text: string): string =>
  /^[1-9]\d{4}$/.test(text) ? new Date(Date.UTC(1899, 11, 30 + Number(text))).toISOString().slice(0, 10) : text

/** While the order of day and month is in doubt, only the year is taken. */
export function readBirth(text: string, order: DayOrder | null, today: string): string | undefined {
  const full = withCentury(fromSerial(wholeNumberIn(text) ?? withoutQuotes(text)), Number.parseInt(today, 10))
  const read = (days: readonly DayOrder[]): string | null => readBirthDate(full, ['ymd', ...days])
  const [dayFirst, monthFirst] = [read(['dmy', 'mdy']), read(['mdy', 'dmy'])]
  const [one, other] = [order === 'mdy' ? monthFirst : dayFirst, order === 'dmy' ? dayFirst : monthFirst]
  if (one === null) return undefined
  const birthDate = one === other ? one : one.slice(0, 4)
  return whyNotBornThen([{ name: '', birthDate }], today) ? undefined : birthDate
}
