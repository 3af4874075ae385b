import { createTournament } from '../commands/create'
import type { RoundDate, Tournament } from '../model'
import { publishingLike } from '../public/children'
import { settingOutsideFideMode } from '../systems/fide-mode'
import type { Context } from '../tournament/decision'
import { leaveFideMode } from '../tournament/fide-mode'

export interface Copy {
  readonly name: string
  /** The date of round 1; today if left out. */
  readonly firstDay?: string | undefined
}

/** The rounds keep their times, and the days between them. */
function movedTo(schedule: readonly RoundDate[], firstDay: string): RoundDate[] {
  const start = schedule.find(({ date }) => date)?.date ?? firstDay
  const shift = Date.parse(firstDay) - Date.parse(start)
  return schedule.map(({ date, time }) => ({
    date: date && new Date(Date.parse(date) + shift).toISOString().slice(0, 10),
    time,
  }))
}

/** A private tournament without players that has another's settings. It reports for rating only once declared to. */
export function copyOfSettings(source: Tournament, copy: Copy, context: Pick<Context, 'now' | 'seed'>): Tournament {
  const { system, roundCount, timeZone, schedule, restrictions } = source.settings
  const blank = createTournament({ ...copy, system, roundCount, timeZone }, context)
  const firstDay = blank.settings.schedule[0]?.date
  const settings = {
    ...source.settings,
    name: copy.name,
    schedule: firstDay ? movedTo(schedule, firstDay) : schedule,
    restrictions: restrictions.filter(({ who }) => who.kind !== 'players'),
  }
  const copied: Tournament = {
    ...blank,
    settings,
    // Categories and restrictions keep their ids.
    nextId: source.nextId,
    logo: source.logo,
    publishing: publishingLike(source),
    reporting: { reports: false, receipts: [] },
  }
  const exit = settingOutsideFideMode(settings)
  return exit ? leaveFideMode(copied, exit) : copied
}
