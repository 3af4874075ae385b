/** Days are written `YYYY-MM-DD` and times `HH:MM`, both as on the wall of the playing hall. */

const MINUTE = 60_000
const DAY = 24 * 60 * MINUTE

export interface Start {
  readonly date: string
  readonly time: string
}

/** The day that a calendar in that time zone shows at an instant. */
export const dayAt = (instant: string, timeZone: string): string =>
  new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short' }).format(new Date(instant))

export const daysLater = (day: string, days: number): string =>
  new Date(Date.parse(day) + days * DAY).toISOString().slice(0, 10)

export function minutesLater({ date, time }: Start, minutes: number): Start {
  const later = new Date(Date.parse(`${date}T${time}Z`) + minutes * MINUTE).toISOString()
  return { date: later.slice(0, 10), time: later.slice(11, 16) }
}

/** How far the clocks of a time zone are ahead of UTC at an instant, in milliseconds. */
function offsetAt(instant: number, timeZone: string): number {
  const shown = new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short', timeStyle: 'short' }).format(instant)
  return Date.parse(`${shown.replace(' ', 'T')}Z`) - instant
}

/** RFC 5545 3.3.5: a time that the clocks skip, or show twice, counts as it did before they changed. */
export function instantOf({ date, time }: Start, timeZone: string): number {
  const shown = Date.parse(`${date}T${time}Z`)
  const [before = 0, after = 0] = [shown - DAY, shown + DAY].map((instant) => offsetAt(instant, timeZone) || 0)
  const holds = (offset: number): boolean => offsetAt(shown - offset, timeZone) === offset
  return shown - (before === after || holds(before) || !holds(after) ? before : after)
}
