import type { CalendarEvent } from '../formats/calendar'
import { foldName } from '../search'
import { instantOf } from '../tournament/days'
import { confirmedSchedule } from '../tournament/round-dates'
import type { AnnouncedSection } from './information'
import type { PublicTournament } from './model'

/** An item in a calendar: one round, or all the rounds of a day that have no time. */
export interface Session {
  readonly rounds: readonly number[]
  readonly when: CalendarEvent['when']
  /** Those that play these rounds then, in one place. */
  readonly sections: readonly [AnnouncedSection, ...AnnouncedSection[]]
}

const LONGEST_ROUND = 4 * 60 * 60 * 1000

/** Nobody says when a round ends. It is taken to last as long as the shortest time between two starts. */
function roundLength(starts: readonly number[]): number {
  const gaps = starts.slice(1).map((start, index) => Math.abs(start - (starts[index] ?? 0)))
  return Math.min(LONGEST_ROUND, ...gaps.filter((gap) => gap > 0))
}

function ownSessions(event: PublicTournament): Omit<Session, 'sections'>[] {
  const dated = confirmedSchedule(event).flatMap(({ date, time }, index) =>
    date
      ? { round: index + 1, date, start: time === null ? null : instantOf({ date, time }, event.settings.timeZone) }
      : [],
  )
  const length = roundLength(dated.flatMap(({ start }) => start ?? []))
  return dated.flatMap(({ round, date, start }): Omit<Session, 'sections'>[] => {
    if (start !== null) return [{ rounds: [round], when: { start, end: start + length } }]
    const rounds = dated.filter((other) => other.date === date && other.start === null).map((other) => other.round)
    return rounds[0] === round ? [{ rounds, when: { day: date } }] : []
  })
}

export function placeOf({ settings: { information, details } }: PublicTournament): string[] {
  const lines = [information.venue, information.room, ...information.address.split('\n')].filter(Boolean)
  const namesCity = ` ${foldName(information.address)} `.includes(` ${foldName(details.city)} `)
  return namesCity || !details.city ? lines : [...lines, details.city]
}

/** Only of the dates that are confirmed. */
export function sessionsOf(sections: readonly AnnouncedSection[]): Session[] {
  const sessions = new Map<string, Session>()
  for (const section of sections) {
    for (const session of ownSessions(section.event)) {
      const key = JSON.stringify([session, placeOf(section.event)])
      const earlier = sessions.get(key)?.sections
      sessions.set(key, { ...session, sections: earlier ? [...earlier, section] : [section] })
    }
  }
  return [...sessions.values()]
}
