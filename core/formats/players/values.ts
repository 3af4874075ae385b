import { whyNotBornThen } from '../../tournament/birth-date'
import { type DateOrder, dateInOrder, readBirthDate } from '../dates'
import { wholeNumberIn } from '../person'

/** Each reader gives undefined for text that makes no sense. */

export const isNothing = (text: string): boolean =>
  /^(|-+|–|0+|n\/?a|#n\/a|none|null|unr(ated)?\.?|geen|\?)$/i.test(text)

export function readRating(text: string): number | undefined {
  const rating = Number(wholeNumberIn(text.replace(/^\((.*)\)$|\*$/, '$1')))
  return rating >= 1 && rating <= 3_999 ? rating : undefined
}

/** A spreadsheet that shows `1.2E+07` has lost the last digits. */
export function readNationalId(text: string): string | undefined {
  const id = wholeNumberIn(text) ?? text
  return id.length <= 11 && !/^\d[.,]\d+e\+\d+$/i.test(id) ? id : undefined
}

export const readFederation = (text: string): string | undefined =>
  /^[a-z]{3}$/i.test(text) ? text.toUpperCase() : undefined

export type DayOrder = Extract<DateOrder, 'dmy' | 'mdy'>

/** Nobody is born in the future. */
const withCentury = (text: string, thisYear: number): string =>
  text.replace(/^(\d\d?[./ -](?:\d\d?|[a-z]{3})[./ -])(\d\d)$/i, (_, start: string, year: string) => {
    const recent = 2000 + Number(year)
    return `${start}${recent > thisYear ? recent - 100 : recent}`
  })

/** What a column of dates shows of its order. Only slashes leave doubt: elsewhere the day comes first. */
export function dayOrderIn(texts: readonly string[], thisYear: number): DayOrder | null {
  const dates = texts.map((text) => withCentury(text, thisYear)).filter((text) => /^\d\d?\D\d\d?\D\d{4}/.test(text))
  const fitsOnly = (order: DayOrder, other: DayOrder): boolean =>
    dates.some((text) => dateInOrder(text, order) && !dateInOrder(text, other))
  const [dayFirst, monthFirst] = [fitsOnly('dmy', 'mdy'), fitsOnly('mdy', 'dmy')]
  if (dayFirst !== monthFirst) return dayFirst ? 'dmy' : 'mdy'
  const inDoubt = dates.some((text) => text.includes('/') && dateInOrder(text, 'dmy') !== dateInOrder(text, 'mdy'))
  return inDoubt ? null : 'dmy'
}

/** A date in a cell without a date format is its number of days since 30 December 1899. Five digits start in 1927. */
const fromSerial = (text: string): string =>
  /^[1-9]\d{4}$/.test(text) ? new Date(Date.UTC(1899, 11, 30 + Number(text))).toISOString().slice(0, 10) : text

/** While the order of day and month is in doubt, only the year is taken. */
export function readBirth(text: string, order: DayOrder | null, today: string): string | undefined {
  const full = withCentury(fromSerial(wholeNumberIn(text) ?? text), Number.parseInt(today, 10))
  const read = (days: readonly DayOrder[]): string | null => readBirthDate(full, ['ymd', ...days])
  const [one, other] = order ? [read([order]), read([order])] : [read(['dmy', 'mdy']), read(['mdy', 'dmy'])]
  if (one === null) return undefined
  const birthDate = one === other ? one : one.slice(0, 4)
  return whyNotBornThen([{ name: '', birthDate }], today) ? undefined : birthDate
}
