import type { RoundDate } from '../model'
import { daysLater, minutesLater } from './days'

export const PATTERN_NAMES = [
  'sameDay',
  'daily',
  'twiceDaily',
  'thriceDaily',
  'weekend',
  'weekly',
  'fortnightly',
] as const
export type PatternName = (typeof PATTERN_NAMES)[number]

export interface Pattern {
  readonly name: PatternName
  /** The first round to fill in. Those before it stay as they are. */
  readonly from: number
  readonly firstDay: string
  /** One for each round of a playing day. */
  readonly times: readonly RoundDate['time'][]
  /** Only in a weekend: the time of the one round on its first day. */
  readonly opening?: RoundDate['time']
  /** Only on a single day: the minutes from one start to the next. */
  readonly interval?: number | null
}

const DAYS_APART: Partial<Record<PatternName, number>> = { weekly: 7, fortnightly: 14 }
export const MAX_INTERVAL = 12 * 60
const MORNING = '10:00'

/** From the given time on, or from the morning if the last round would then start after midnight. */
function timesOfDay(date: string, first: string | null, count: number, hoursApart: number): string[] {
  const starts = Array.from({ length: count }, (_, index) =>
    minutesLater({ date, time: first ?? MORNING }, index * hoursApart * 60),
  )
  return starts.at(-1)?.date === date ? starts.map(({ time }) => time) : timesOfDay(date, MORNING, count, hoursApart)
}

/** A pattern to start from, which keeps the day and the time that its first round has. */
export function usualPattern(name: PatternName, from: number, firstDay: string, time: string | null): Pattern {
  const pattern = { name, from, firstDay, times: [time] }
  if (name === 'sameDay') return { ...pattern, interval: 60 }
  if (name === 'twiceDaily') return { ...pattern, times: timesOfDay(firstDay, time, 2, 5) }
  if (name === 'thriceDaily') return { ...pattern, times: timesOfDay(firstDay, time, 3, 3.5) }
  if (name === 'weekend') return { ...pattern, opening: time ?? '19:00', times: timesOfDay(firstDay, null, 2, 5) }
  return pattern
}

function startOf({ name, firstDay, times, opening = null, interval }: Pattern, index: number): RoundDate {
  if (name === 'sameDay') {
    const [time = null] = times
    if (time && interval) return minutesLater({ date: firstDay, time }, index * interval)
    return { date: firstDay, time: index === 0 ? time : null }
  }
  if (name === 'weekend' && index === 0) return { date: firstDay, time: opening }
  // A weekend's opening round takes up its whole day.
  const slot = name === 'weekend' ? index - 1 + times.length : index
  const days = Math.floor(slot / times.length) * (DAYS_APART[name] ?? 1)
  return { date: daysLater(firstDay, days), time: times[slot % times.length] ?? null }
}

const isUsable = ({ from, firstDay, interval }: Pattern): boolean =>
  firstDay !== '' && Number.isInteger(from) && from > 0 && Math.abs(interval ?? 0) <= MAX_INTERVAL

/** Where the pattern has no time, a round keeps its own. One that is only half typed changes nothing. */
export const filledSchedule = (schedule: readonly RoundDate[], pattern: Pattern): RoundDate[] =>
  schedule.map((round, index) => {
    if (!isUsable(pattern) || index + 1 < pattern.from) return round
    const { date, time } = startOf(pattern, index + 1 - pattern.from)
    return { date, time: time ?? round.time }
  })
