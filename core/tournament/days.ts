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
