import type { PairingSystemName } from '../model'
import { confirmedSchedule } from '../tournament/round-dates'
import { shownDays } from './information'
import { type Listing, listingOf } from './listing'
import type { PublicTournament } from './model'

type Days = Pick<Listing, 'firstDay' | 'lastDay'>

/** The dates that a person or a file gave, as against those that Roundcall filled in. */
interface Announced extends Days {
  /** Of the round in play, and before any of round 1. */
  readonly roundDay: string | null
  readonly timeZone: string
}

export interface StoredListing extends Listing {
  /** Missing until the first change, for a tournament that 0.1.0 stored. */
  readonly announced?: Announced
}

export function storedListingOf(event: PublicTournament): StoredListing {
  const listing = listingOf(event)
  const roundDay = confirmedSchedule(event)[Math.max(listing.round - 1, 0)]?.date ?? null
  return { ...listing, announced: { ...shownDays([event]), roundDay, timeZone: event.settings.timeZone } }
}

export interface Listed extends StoredListing {
  readonly slug: string
}

/** A festival whose public sections are all listed. */
export interface ListedFestival {
  readonly slug: string
  readonly name: string
  readonly sections: readonly Listed[]
  readonly isOnEarlierPage: boolean
}

/** Some listed tournaments in order, and the festivals that stand for any of them. */
export interface List {
  readonly tournaments: readonly Listed[]
  readonly festivals: readonly ListedFestival[]
}

/** What a list says of a tournament, or of a whole festival. */
export interface ListLine extends Days, Pick<Listing, 'name' | 'city' | 'playerCount' | 'roundCount' | 'finished'> {
  readonly kind: 'tournament' | 'festival'
  readonly slug: string
  /** Null where the sections of a festival differ, and so is `round`. */
  readonly system: PairingSystemName | null
  readonly round: number | null
  readonly sectionCount: number
}

function lineOf(
  kind: ListLine['kind'],
  { slug, name }: Listed | ListedFestival,
  sections: readonly Listed[],
): ListLine {
  const days = sections
    .map((section): Days => section.announced ?? section)
    .flatMap(({ firstDay, lastDay }) => [firstDay ?? [], lastDay ?? []].flat())
    .sort()
  const shared = <Key extends keyof Listing>(key: Key): Listing[Key] | null =>
    sections.find((section) => sections.every((other) => other[key] === section[key]))?.[key] ?? null
  const round = shared('round')
  return {
    kind,
    slug,
    name,
    city: [...new Set(sections.map(({ city }) => city).filter(Boolean))].join(', '),
    firstDay: days[0] ?? null,
    lastDay: days.at(-1) ?? null,
    system: shared('system'),
    playerCount: sections.reduce((sum, { playerCount }) => sum + playerCount, 0),
    sectionCount: sections.length,
    roundCount: Math.max(...sections.map(({ roundCount }) => roundCount)),
    round: round && !shared('roundCount') ? null : round,
    finished: sections.every(({ finished }) => finished),
  }
}

/** A festival has one line, in the place of the first of its sections. */
export function linesIn({ tournaments, festivals }: List): ListLine[] {
  const festivalOf = new Map(festivals.flatMap((festival) => festival.sections.map(({ slug }) => [slug, festival])))
  return [...new Set(tournaments.map((listed) => festivalOf.get(listed.slug) ?? listed))].flatMap((each) => {
    if (!('sections' in each)) return lineOf('tournament', each, [each])
    return each.isOnEarlierPage ? [] : lineOf('festival', each, each.sections)
  })
}
