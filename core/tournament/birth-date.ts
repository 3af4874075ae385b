import type { Refusal } from '../facts/refusals'
import type { PlayerDetails, Tournament } from '../model'

const OLDEST_AGE = 120

type Born = Pick<PlayerDetails, 'name'> & Partial<Pick<PlayerDetails, 'birthDate'>>

/** Nobody is born after `now`. The greatest age counts from `eventDay`, so that an event of long ago can be entered. */
export function whyNotBornThen(people: readonly Born[], now: string, eventDay = now): Refusal | null {
  const firstYear = Number.parseInt(eventDay, 10) - OLDEST_AGE
  for (const { name, birthDate } of people) {
    if (!birthDate) continue
    if (birthDate > now) return { code: 'born-in-the-future', name, birthDate }
    if (Number.parseInt(birthDate, 10) < firstYear) return { code: 'born-too-long-ago', name, birthDate }
  }
  return null
}

/** Looks only at the dates that a change brings, so that one which a file brought blocks nothing else. */
export function whyNotNewBirthDates(before: Tournament, after: Tournament, now: string): Refusal | null {
  if (after.players === before.players) return null
  const known = new Map(before.players.map(({ id, birthDate }) => [id, birthDate]))
  const changed = after.players.filter(({ id, birthDate }) => birthDate !== known.get(id))
  return whyNotBornThen(changed, now, after.settings.schedule[0]?.date ?? now)
}
