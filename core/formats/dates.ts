import { monthNamedIn } from './months'

/** Dates as files spell them, to the model's `YYYY-MM-DD`. */

export type DateOrder = 'ymd' | 'ydm' | 'dmy' | 'mdy'

const twoDigits = (value: number): string => String(value).padStart(2, '0')

function calendarDate(year: number, month: number, day: number): string | null {
  const date = new Date(Date.UTC(year, month - 1, day))
  const exists = year >= 1800 && year <= 2999 && date.getUTCMonth() === month - 1 && date.getUTCDate() === day
  return exists ? `${year}-${twoDigits(month)}-${twoDigits(day)}` : null
}

const fullYear = (digits: string): number => {
  if (digits.length !== 2) return Number(digits)
  return Number(digits) + (Number(digits) < 70 ? 2000 : 1900)
}

const withoutTime = (text: string): string => text.replace(/(T|,? )\d{1,2}:\d{2}.*$/, '')

/** The date that three numbers make in the given order, if there is one. */
export function dateInOrder(text: string, order: DateOrder): string | null {
  const parts = /^(\d{1,4})\D{1,3}(\d{1,2})\D{1,3}(\d{1,4})( ?[rгр])?\.?$/.exec(withoutTime(text.trim()))
  if (!parts) return null
  const part = (letter: string): string => parts[order.indexOf(letter) + 1] ?? ''
  return calendarDate(fullYear(part('y')), Number(part('m')), Number(part('d')))
}

/** A spelling that leaves no doubt about the order: `May 29, 2020`, `29 mei 2020` or `20200529`. */
function unambiguousDate(text: string): string | null {
  const compact = /^(\d{4})(\d{2})(\d{2})$/.exec(text.trim())
  if (compact) return calendarDate(Number(compact[1]), Number(compact[2]), Number(compact[3]))
  const month = monthNamedIn(withoutTime(text))
  const numbers = withoutTime(text).match(/\d+/g) ?? []
  const year = numbers.find((digits) => digits.length === 4)
  const day = numbers.find((digits) => digits.length <= 2)
  return month && year && day ? calendarDate(Number(year), month, Number(day)) : null
}

/** Reads by the first of the orders that gives a real date. */
export const readDate = (text: string, orders: readonly DateOrder[]): string | null =>
  orders.reduce((found, order) => found ?? dateInOrder(text, order), unambiguousDate(text))

/** What is unknown is left off or written as zeros: `1990/00/00`, `00.05.1990`, `19900000`, `May 1990`. */
const PARTIAL_DATES = [
  /^(?<year>\d{4})(?:[\s./-]{1,3}(?<month>\d\d?))?(?:[\s./-]{1,3}00?)?[\s./-]*$/,
  /^[\s./-]*(?:00?[\s./-]{1,3})?(?<month>\d\d?)[\s./-]{1,3}(?<year>\d{4})\.?$/,
  /^(?:\d\d?[\s./-]{1,3}00?)?[\s./-]+(?<year>\d{4})\.?$/,
  /^(?<year>\d{4})(?<month>\d\d)00$/,
  /^(?<monthName>\p{L}{3,})[\s./-]+(?<year>\d{4})$/u,
]

/**
 * A birth date may stop after the year or the month, and needs its century.
 * Gives the empty string where the text says "unknown", and null where it makes no sense.
 */
export function readBirthDate(text: string, orders: readonly DateOrder[] = ['ymd', 'dmy', 'mdy']): string | null {
  const known = text.trim().replaceAll('?', '0')
  if (/^[\s0./-]*$/.test(known)) return ''
  const partial = PARTIAL_DATES.map((shape) => shape.exec(known)?.groups).find(Boolean)
  if (!partial?.year) return /\d{4}/.test(text) ? readDate(text, orders) : null
  const month = partial.monthName ? monthNamedIn(partial.monthName) : Number(partial.month ?? 0)
  if (month === undefined || month > 12 || !/^(18|19|20)/.test(partial.year)) return null
  return month === 0 ? partial.year : `${partial.year}-${twoDigits(month)}`
}
