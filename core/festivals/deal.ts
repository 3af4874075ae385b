import type { Conditions, PlayerDetails, Settings } from '../model'
import { birthYearAt, fitOf, isNarrower, isWithin, type Unmet, unmetConditions } from '../tournament/conditions'

/** Which section of a festival a player belongs in, by the sections' conditions. */

interface Section {
  readonly settings: Settings
}

const LOWEST_RATING = 1_000
const HIGHEST_RATING = 3_000

/** For conditions of which neither lies within the other: children's first, then other groups, then the smaller band. */
const breadthOf = ({ minRating, maxRating, minAge, maxAge, womenOnly, menOnly }: Conditions): number =>
  (maxAge ?? 200) * 100_000 +
  (womenOnly || menOnly || minAge !== null ? 0 : 20_000) +
  ((maxRating ?? HIGHEST_RATING) - (minRating ?? LOWEST_RATING))

/** The first of them, where several are equal. */
const least = <Item>(items: readonly Item[], measure: (item: Item) => number): Item | undefined =>
  items.toSorted((one, other) => measure(one) - measure(other))[0]

/** The narrowest that is known to fit: 1500 goes to "under 1600", and not to the open. */
export function fittingSection<Each extends Section>(
  player: PlayerDetails,
  sections: readonly Each[],
): Each | undefined {
  const fitting = sections.filter(({ settings }) => fitOf(player, settings) === 'fits')
  const narrowest = fitting.filter(
    ({ settings }) => !fitting.some((other) => isNarrower(other.settings.conditions, settings.conditions)),
  )
  return least(narrowest, ({ settings }) => breadthOf(settings.conditions))
}

/** In rating points. Playing up is easier to allow than playing down, and a year of age counts for more than either. */
function missedBy(unmet: Unmet, settings: Settings): number {
  const { minRating, maxRating, minAge, maxAge } = settings.conditions
  const yearsFrom = (age: number | null, born: number): number =>
    Math.abs((birthYearAt(age ?? 0, settings) ?? born) - born)
  switch (unmet.code) {
    case 'unrated':
      return minRating ?? 0
    case 'rated-too-low':
      return (minRating ?? 0) - unmet.rating
    case 'rated-too-high':
    case 'rated':
      return HIGHEST_RATING + unmet.rating - (maxRating ?? 0)
    case 'too-young':
      return 10_000 * yearsFrom(minAge, unmet.born)
    case 'too-old':
      return 20_000 * yearsFrom(maxAge, unmet.born)
    case 'not-a-woman':
    case 'not-a-man':
      return 10_000_000
    default:
      return 1
  }
}

/** Nobody is refused: without a section that fits they get the one that they miss by least, and the widest of those. */
export function nearestSection<Each extends Section>(
  player: PlayerDetails,
  sections: readonly Each[],
): Each | undefined {
  const distance = ({ settings }: Each): number =>
    unmetConditions(player, settings.conditions, settings).reduce((sum, unmet) => sum + missedBy(unmet, settings), 0)
  const widestFirst = sections.toSorted(
    (one, other) => breadthOf(other.settings.conditions) - breadthOf(one.settings.conditions),
  )
  return fittingSection(player, sections) ?? least(widestFirst, distance)
}

/** The sections that fit a player just as well as `chosen`, or might fit better if more were known about them. */
export function rivalSections<Each extends Section>(
  player: PlayerDetails,
  chosen: Each,
  sections: readonly Each[],
): Each[] {
  if (fitOf(player, chosen.settings) !== 'fits') return []
  const { conditions } = chosen.settings
  return sections.filter(({ settings }) => {
    const fit = fitOf(player, settings)
    if (settings === chosen.settings || fit === 'misfit') return false
    return (
      isWithin(settings.conditions, conditions) ||
      (fit === 'unsure' && breadthOf(settings.conditions) < breadthOf(conditions))
    )
  })
}
