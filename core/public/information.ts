import { groupsOf, rememberedPer } from '../maps'
import type { RoundDate } from '../model'
import { hasConditions } from '../tournament/conditions'
import { confirmedSchedule, hasConfirmedDate } from '../tournament/round-dates'
import type { Listing } from './listing'
import type { PublicTournament } from './model'
import { currentRound } from './progress'

/** A section of a festival, or a lone tournament, whose label is then never shown. */
export interface AnnouncedSection {
  readonly slug: string
  readonly label: string
  readonly event: PublicTournament
}

/** One confirmed day is not enough for a page of its own, since every page names that under its heading. */
export function hasInformation(event: PublicTournament): boolean {
  const { information, conditions } = event.settings
  const dated = confirmedSchedule(event).filter(({ date }) => date)
  const hasSchedule = dated.some(({ date, time }) => time || date !== dated[0]?.date)
  return Object.values(information).some(Boolean) || hasConditions(conditions) || hasSchedule
}

/** A round that is still to come has no date until somebody has confirmed one. */
export const shownSchedule = rememberedPer((event: PublicTournament): RoundDate[] => {
  const begun = currentRound(event)?.number ?? 0
  return event.settings.schedule.map((start, index) =>
    index < begun || hasConfirmedDate(event, index + 1) ? start : { ...start, date: null },
  )
})

export function shownDays(events: readonly PublicTournament[]): Pick<Listing, 'firstDay' | 'lastDay'> {
  const days = events
    .flatMap(shownSchedule)
    .flatMap(({ date }) => date ?? [])
    .sort()
  return { firstDay: days[0] ?? null, lastDay: days.at(-1) ?? null }
}

export interface Agreed<Value> {
  readonly value: Value
  /** The labels of the sections that have it. Empty if all do. */
  readonly labels: readonly string[]
}

/** Each different value once, in the order of the sections. */
export function agreed<Value>(
  sections: readonly AnnouncedSection[],
  valueOf: (event: PublicTournament) => Value,
): Agreed<Value>[] {
  const values = sections.map(({ event, label }) => ({ label, value: valueOf(event) }))
  const groups = groupsOf(values, ({ value }) => JSON.stringify(value))
  return groups.flatMap((alike) =>
    alike[0] ? { value: alike[0].value, labels: groups.length === 1 ? [] : alike.map(({ label }) => label) } : [],
  )
}

/** Whether the tournament's own address shows its information, which it does until there are boards to show. */
export const opensOnInformation = (event: PublicTournament): boolean =>
  !currentRound(event) && !event.provisional && hasInformation(event)
