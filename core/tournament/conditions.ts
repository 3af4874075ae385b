import type { Conditions, Player, PlayerDetails, Settings } from '../model'
import { heldRating, tournamentRating } from './ratings'
import { hasLeft } from './seating'

/** A condition that a player does not meet, with the value that fails it. */
export type Unmet =
  | { readonly code: 'rated' | 'rated-too-high' | 'rated-too-low'; readonly rating: number }
  | { readonly code: 'too-old' | 'too-young'; readonly born: number }
  | { readonly code: 'unrated' | 'not-a-woman' | 'not-a-man' | Unknown }

const UNKNOWNS = ['birth-date-unknown', 'first-day-unknown', 'sex-unknown'] as const
type Unknown = (typeof UNKNOWNS)[number]

/** `unsure` if nothing speaks against the player, but a fact that the conditions ask about is missing. */
export type Fit = 'fits' | 'unsure' | 'misfit'

/** What conditions are measured with: the rating that counts, and the year of round 1. */
export type Measures = Pick<Settings, 'rating' | 'schedule'>

export const hasConditions = ({ minRating, maxRating, minAge, maxAge, ...only }: Conditions): boolean =>
  only.womenOnly ||
  only.menOnly ||
  only.unratedOnly ||
  [minRating, maxRating, minAge, maxAge].some((bound) => bound !== null)

const isEmptyRange = (min: number | null, max: number | null): boolean => min !== null && max !== null && min > max

export const admitsNobody = ({ minRating, maxRating, minAge, maxAge, ...only }: Conditions): boolean =>
  isEmptyRange(minRating, maxRating) ||
  isEmptyRange(minAge, maxAge) ||
  (only.unratedOnly && minRating !== null) ||
  (only.womenOnly && only.menOnly)

/**
 * The year of birth of those who have this age on 1 January. FIDE's age groups go by that year alone, so 2014 is 11 in
 * 2026. Null while round 1 has no date.
 */
export function birthYearAt(age: number, { schedule }: Pick<Settings, 'schedule'>): number | null {
  const firstDay = schedule[0]?.date
  return firstDay ? Number.parseInt(firstDay, 10) - age - 1 : null
}

/** The unrated are below every rating: they may play in "under 1600", and not in "1800 and above". */
function unmetRating(rating: number | null, { minRating, maxRating }: Conditions): Unmet | null {
  if (rating === null) return minRating === null ? null : { code: 'unrated' }
  if (maxRating !== null && rating > maxRating) return { code: 'rated-too-high', rating }
  return minRating !== null && rating < minRating ? { code: 'rated-too-low', rating } : null
}

function unmetUnrated(player: PlayerDetails, { unratedOnly }: Conditions, measures: Measures): Unmet | null {
  const rating = unratedOnly ? heldRating(player, measures.rating) : null
  return rating === null ? null : { code: 'rated', rating }
}

function unmetAge(birthDate: string, { minAge, maxAge }: Conditions, measures: Measures): Unmet | null {
  if (minAge === null && maxAge === null) return null
  const lastYear = birthYearAt(0, measures)
  if (lastYear === null) return { code: 'first-day-unknown' }
  if (!birthDate) return { code: 'birth-date-unknown' }
  const born = Number.parseInt(birthDate, 10)
  if (maxAge !== null && lastYear - born > maxAge) return { code: 'too-old', born }
  return minAge !== null && lastYear - born < minAge ? { code: 'too-young', born } : null
}

function unmetSex({ sex }: PlayerDetails, { womenOnly, menOnly }: Conditions): Unmet | null {
  if (!sex) return womenOnly || menOnly ? { code: 'sex-unknown' } : null
  if (sex === 'w') return menOnly ? { code: 'not-a-man' } : null
  return womenOnly ? { code: 'not-a-woman' } : null
}

/** Empty only for a player who is known to meet them all. */
export const unmetConditions = (player: PlayerDetails, conditions: Conditions, measures: Measures): Unmet[] =>
  [
    unmetUnrated(player, conditions, measures) ?? unmetRating(tournamentRating(player, measures.rating), conditions),
    unmetAge(player.birthDate, conditions, measures),
    unmetSex(player, conditions),
  ].filter((unmet) => unmet !== null)

export const isUnknown = ({ code }: Unmet): boolean => UNKNOWNS.some((unknown) => unknown === code)

export function fitOf(player: PlayerDetails, settings: Measures & Pick<Settings, 'conditions'>): Fit {
  const unmet = unmetConditions(player, settings.conditions, settings)
  if (unmet.length === 0) return 'fits'
  return unmet.every(isUnknown) ? 'unsure' : 'misfit'
}

const isAtLeast = (one: number | null, min: number | null): boolean => min === null || (one !== null && one >= min)
const isAtMost = (one: number | null, max: number | null): boolean => max === null || (one !== null && one <= max)

/** Whether all who meet the one also meet the other, as U8 and U10. The unrated are below every rating. */
export const isWithin = (one: Conditions, other: Conditions): boolean =>
  isAtLeast(one.minRating, other.minRating) &&
  isAtMost(one.maxRating ?? (one.unratedOnly ? 0 : null), other.maxRating) &&
  isAtLeast(one.minAge, other.minAge) &&
  isAtMost(one.maxAge, other.maxAge) &&
  (one.womenOnly || !other.womenOnly) &&
  (one.menOnly || !other.menOnly) &&
  (one.unratedOnly || !other.unratedOnly)

export const isNarrower = (one: Conditions, other: Conditions): boolean => isWithin(one, other) && !isWithin(other, one)

/** Someone who has left needs no second look. */
export const isFlagged = (player: Player, settings: Settings): boolean =>
  !hasLeft(player) && fitOf(player, settings) !== 'fits'
