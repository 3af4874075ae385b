import type { Settings, Tournament } from '../model'
import { dayAt, daysLater } from '../tournament/days'
import { traitsOf } from './traits'

/**
 * The confirmed dates of a tournament from release 0.1.0, which did not note them. It filled in the schedule from the
 * day of creation, so the organiser has been through it as far as the last round that differs from that. A round that
 * is dated before an earlier one was passed over.
 */
function datesTypedIn(settings: Settings, createdAt?: string): (string | null)[] {
  const { schedule, timeZone } = settings
  const days = schedule.map(({ date }) => date ?? '')
  const start = createdAt ? dayAt(createdAt, timeZone) : days.filter(Boolean).sort()[0]
  if (!start) return []
  const filledIn = (index: number): string[] => [start, daysLater(start, index * traitsOf(settings).daysBetweenRounds)]
  const lastTyped = schedule.findLastIndex(({ date, time }, index) => date && (time || !filledIn(index).includes(date)))
  return days.map((day, index) => {
    const isPassedOver = filledIn(index).includes(day) && days.slice(0, index).some((earlier) => earlier > day)
    return day && index <= lastTyped && !isPassedOver ? day : null
  })
}

/** `stored` is the tournament as it was before its upgrade. Only the database knows `createdAt`. */
export const withTypedDatesConfirmed = (tournament: Tournament, stored: object, createdAt?: string): Tournament =>
  'confirmedDates' in stored
    ? tournament
    : { ...tournament, confirmedDates: datesTypedIn(tournament.settings, createdAt) }
