import type { Conditions, Publishing, Settings, Tournament } from '../model'

const ADULT_AGE = 18

/** The oldest juniors, in an U20 on 1 January. Most who play with them are younger. */
const OLDEST_JUNIOR = 19

/** Other programs' files bring age groups by name alone, and a school's list seldom has birth dates. */
const NAMED_FOR_CHILDREN =
  /(?<!\p{L})(?:(?:[ug]|under|onder)[ -]?(?:0?[6-9]|1\d|20)(?!\d)|youth|junior|child|kids|school|scholastic|jeugd|uşaq|məktəb)/iu

const hasJuniorAge = ({ maxAge }: Conditions): boolean => maxAge !== null && maxAge <= OLDEST_JUNIOR

export const isForChildren = (settings: Settings): boolean =>
  [settings.conditions, ...settings.categories].some(hasJuniorAge) ||
  [settings, ...settings.categories].some(({ name }) => NAMED_FOR_CHILDREN.test(name))

/** Whether anyone may be under 18 on the first day, or the event is meant for such players. */
export function hasChildren({ settings, players }: Tournament, today: string): boolean {
  const day = settings.schedule[0]?.date ?? today
  const adultsBornBy = `${Number.parseInt(day, 10) - ADULT_AGE}${day.slice(4)}`
  // A birth date without a day or month counts as the latest that it can be.
  const isChild = (birthDate: string): boolean => birthDate + '9999-12-31'.slice(birthDate.length) > adultsBornBy
  return isForChildren(settings) || players.some(({ birthDate }) => birthDate !== '' && isChild(birthDate))
}

/** Children's full names are public, and nobody has said that they should be. */
export function awaitsNameChoice(tournament: Tournament, today: string): boolean {
  const { visibility, namesChosen } = tournament.publishing
  return visibility !== 'private' && !namesChosen && hasChildren(tournament, today)
}

/** For a new event after this one's pattern. Full names that were chosen here say nothing about its children. */
export const publishingLike = ({ publishing }: Tournament): Publishing => ({
  ...publishing,
  visibility: 'private',
  namesChosen: publishing.names === 'initial',
})
