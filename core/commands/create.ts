import { z } from 'zod'
import { DEFAULT_SYSTEM, PAIRING_SYSTEMS, type Tournament } from '../model'
import { day, roundNumber } from '../model/fields'
import { timeZone } from '../model/settings'
import { tournamentName } from '../model/settings-fields'
import { defaultSettings, emptyTournament } from '../systems/defaults'
import { traitsOf } from '../systems/traits'
import { dayAt, daysLater } from '../tournament/days'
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
