import { couldBeOne, directory, shareAnId } from '../formats/players/duplicates'
import type { PlayerDetails } from '../model'

/** Someone who is hidden in public is so in each tournament that enters them from the list. */
export type KeptDetails = PlayerDetails & { readonly hidden?: boolean }

/** What a club's list keeps of a player: all that is not particular to one event. */
export function detailsOf(player: KeptDetails): KeptDetails {
  const { name, title, sex, federation, club, birthDate } = player
  const { fideId, fideRating, nationalId, nationalRating, estimatedRating } = player
  return {
    name,
    title,
    sex,
    federation,
    club,
    birthDate,
    fideId,
    fideRating,
    nationalId,
    nationalRating,
    estimatedRating,
    ...(player.hidden && { hidden: true }),
  }
}

/** For each person, who they are among those known, if anyone. No two people get the same one. */
export function findAmong<Known extends PlayerDetails>(
  known: readonly Known[],
  people: readonly PlayerDetails[],
): (Known | undefined)[] {
  const all = directory<Known>()
  for (const person of known) all.add(person)
  const taken = new Set<Known>()
  return people.map((person) => {
    const found = all
      .lookUp(person)
      .find((candidate) => !taken.has(candidate) && (shareAnId(candidate, person) || couldBeOne(candidate, person)))
    if (found) taken.add(found)
    return found
  })
}

/** What the newer record leaves blank stays as it was, and whoever is hidden stays so. */
export function updatedWith(old: KeptDetails, newer: KeptDetails): KeptDetails {
  const filled = Object.entries(detailsOf(newer)).filter(([, value]) => value !== null && value !== '')
  const birthDate = old.birthDate.startsWith(newer.birthDate) ? old.birthDate : newer.birthDate
  return { ...detailsOf(old), ...Object.fromEntries(filled), birthDate }
}
