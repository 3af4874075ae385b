import type { RoundDate } from '../../../model'
import { type DateOrder, dateInOrder, readDate } from '../../dates'
import type { Warn } from '../../findings'
import { FIRST_ROUND_COLUMN, ROUND_WIDTH } from '../codes'
import { columns, type Records, repeated, wordsOf } from './records'

const ORDERS: readonly DateOrder[] = ['ymd', 'dmy', 'mdy', 'ydm']

/** Record 132, by round. It is read by columns where it has them, since a round may have no date. */
export function roundDateTexts(records: Records): string[] {
  const record = records('132').at(-1)
  if (!record) return []
  const inColumns =
    columns(record, 5, FIRST_ROUND_COLUMN - 1) === '' && wordsOf(record).every((word) => word.length <= 8)
  return inColumns ? repeated(record, FIRST_ROUND_COLUMN, ROUND_WIDTH, ROUND_WIDTH) : wordsOf(record)
}

function dayIn(records: Records, tag: string, warn: Warn): string | null {
  const record = records(tag).at(-1)
  const found = record ? columns(record, 5).slice(0, 40) : ''
  if (!record || found === '') return null
  const date = readDate(found, ORDERS)
  if (!date) warn({ code: 'value-left-out', line: record.line, found })
  return date
}

/** One order for the whole line: the one that puts most dates inside the event, and then reads most. */
function roundDates(texts: readonly string[], first: string | null, last: string | null): (string | null)[] {
  const fit = (dates: readonly (string | null)[]): number =>
    dates.reduce((sum, date) => (date ? sum + 1 + Number(date >= (first ?? '') && date <= (last ?? date)) : sum), 0)
  return ORDERS.map((order) => texts.map((text) => dateInOrder(text, order))).reduce((best, dates) =>
    fit(dates) > fit(best) ? dates : best,
  )
}

/** The first and last day stand in for the dates of the first and last round. */
export function readSchedule(records: Records, roundCount: number, warn: Warn): RoundDate[] {
  const first = dayIn(records, '042', warn)
  const last = dayIn(records, '052', warn)
  const texts = roundDateTexts(records).slice(0, roundCount)
  const dates = roundDates(texts, first, last)
  const found = texts.find((text, index) => text !== '' && !dates[index])
  if (found) warn({ code: 'value-left-out', line: records('132').at(-1)?.line ?? 0, found: found.slice(0, 40) })
  dates[0] ??= first
  if (last && dates.every((date) => !date || date <= last)) dates[roundCount - 1] ??= last
  return Array.from({ length: roundCount }, (_, index) => ({ date: dates[index] ?? null, time: null }))
}
