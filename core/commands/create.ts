import { z } from 'zod'
import { DEFAULT_SYSTEM, PAIRING_SYSTEMS, type Tournament } from '../model'
import { day, roundNumber } from '../model/fields'
import { timeZone } from '../model/settings'
import { tournamentName } from '../model/settings-fields'
import { defaultSettings, emptyTournament } from '../systems/defaults'
import { traitsOf } from '../systems/traits'
import type { Context } from '../tournament/decision'
import { drawColour } from '../tournament/lots'

export const newTournamentSchema = z.strictObject({
  name: tournamentName,
  roundCount: roundNumber,
  system: z.enum(PAIRING_SYSTEMS).default(DEFAULT_SYSTEM),
  timeZone: timeZone.default('UTC'),
  /** The date of round 1; today if left out. */
  firstDay: day.optional(),
})

export type NewTournament = z.output<typeof newTournamentSchema>

/** The date, as `YYYY-MM-DD`, that a calendar in that time zone shows at an instant. */
const dayAt = (instant: string, zone: string): string =>
  new Intl.DateTimeFormat('sv', { timeZone: zone, dateStyle: 'short' }).format(new Date(instant))

function daysLater(first: string, days: number): string {
  const date = new Date(first)
  date.setUTCDate(date.getUTCDate() + days)
  return date.toISOString().slice(0, 10)
}

/** Ready to pair once it has players: every round has a date. */
export function createTournament(asked: NewTournament, { now, seed }: Pick<Context, 'now' | 'seed'>): Tournament {
  const defaults = defaultSettings(asked.name, asked.system, asked.roundCount)
  const firstDay = asked.firstDay ?? dayAt(now, asked.timeZone)
  const schedule = defaults.schedule.map((_, index) => ({
    date: daysLater(firstDay, index * traitsOf(asked).daysBetweenRounds),
    time: null,
  }))
  return {
    ...emptyTournament({ ...defaults, schedule, timeZone: asked.timeZone }),
    confirmedDates: asked.firstDay ? [asked.firstDay] : [],
    drawnColour: drawColour(seed),
  }
}
