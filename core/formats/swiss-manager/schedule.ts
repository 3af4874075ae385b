import type { RoundDate } from '../../model'
import { readDate } from '../dates'
import type { Warn } from '../findings'
import { cleanText } from '../saved/players'
import type { Item } from './layout'

const FIRST_DAY_AT = 0x47
const LAST_DAY_AT = 0x4b

const HALF_DAY = 12 * 60

const dateAt = ({ numbers }: Item, offset: number): string | null =>
  readDate(String(numbers.getUint32(offset, true)), [])

/** The time is free text: `9:00`, `16.10 sati`, `10h30`, `02:00 PM` or `14 Uhr`. More figures could be a date. */
const TIME = /^\D*?(\d\d?)(?:[:.,hu-]?([0-5]\d)(?::00)?)? ?(?:([ap])\.? ?m\b)?\D*$/

/** After midnight. */
function minutesIn(text: string): number | null {
  const [, hour, minute = '0', half] = TIME.exec(text) ?? []
  if (hour === undefined || Number(hour) > 23) return null
  const hours = half ? (Number(hour) % 12) + (half === 'p' ? 12 : 0) : Number(hour)
  return hours * 60 + Number(minute)
}

const clockTime = (minutes: number): string =>
  [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0')).join(':')

/** The event's first and last day stand in for the first and last round, and in an event of one day for all. */
function datesOf(event: Item, rounds: readonly Item[]): (string | null)[] {
  const [first, last] = [dateAt(event, FIRST_DAY_AT), dateAt(event, LAST_DAY_AT)]
  const own = rounds.map((round) => dateAt(round, 0))
  if (first === last && own.every((date) => !date || date === first)) return own.map(() => first)
  const dates = own.map((date, index) => date ?? (index === 0 ? first : null))
  const endsInTime = last !== null && dates.every((date) => !date || date <= last)
  return dates.map((date, index) => date ?? (endsInTime && index === dates.length - 1 ? last : null))
}

export function readSchedule(event: Item, rounds: readonly Item[], warn: Warn): RoundDate[] {
  let previous: { date: string | null; minutes: number } | undefined
  return datesOf(event, rounds).map((date, index) => {
    const found = cleanText(rounds[index]?.texts[0] ?? '', 40)
    const read = minutesIn(found.toLowerCase())
    if (read === null && found !== '') warn({ code: 'time-left-out', round: index + 1, found })
    if (read === null) return { date, time: null }
    // On one day, `2:30` after `11:00` is in the afternoon.
    const earlier = date !== null && previous?.date === date ? previous.minutes : 0
    const isAfternoon = read < earlier && read < HALF_DAY && read + HALF_DAY > earlier && !/^0|m/i.test(found)
    previous = { date, minutes: isAfternoon ? read + HALF_DAY : read }
    return { date, time: clockTime(previous.minutes) }
  })
}
