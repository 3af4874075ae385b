import type { PlayerDetails } from '../model'
import { nameKey } from '../search'

/** What a club's list keeps of a player: all that is not particular to one event. */
export function detailsOf(player: PlayerDetails): PlayerDetails {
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
  }
}

const keysOf = ({ fideId, nationalId, name }: PlayerDetails): string[] =>
  [fideId && `fide ${fideId}`, nationalId && `national ${nationalId}`, `name ${nameKey(name)}`].filter(Boolean)

/** Of two who share a key. An id settles it; namesakes are one person unless their dates of birth differ. */
function isSamePerson(one: PlayerDetails, other: PlayerDetails): boolean {
  if (one.fideId && other.fideId) return one.fideId === other.fideId
  const oneFederation = !one.federation || !other.federation || one.federation === other.federation
  if (one.nationalId && other.nationalId) return oneFederation && one.nationalId === other.nationalId
  return one.birthDate.startsWith(other.birthDate) || other.birthDate.startsWith(one.birthDate)
}

/** For each person, who they are among those known, if anyone. No two people get the same one. */
export function findAmong<Known extends PlayerDetails>(
  known: readonly Known[],
  people: readonly PlayerDetails[],
): (Known | undefined)[] {
  const byKey = new Map<string, Known[]>()
  for (const person of known) {
    for (const key of keysOf(person)) byKey.set(key, [...(byKey.get(key) ?? []), person])
  }
  const taken = new Set<Known>()
  return people.map((person) => {
    const candidates = keysOf(person).flatMap((key) => byKey.get(key) ?? [])
    const found = candidates.find((candidate) => !taken.has(candidate) && isSamePerson(candidate, person))
    if (found) taken.add(found)
    return found
  })
}

/** What the newer record leaves blank stays as it was. */
export function updatedWith(old: PlayerDetails, newer: PlayerDetails): PlayerDetails {
  const filled = Object.entries(detailsOf(newer)).filter(([, value]) => value !== null && value !== '')
  const birthDate = old.birthDate.startsWith(newer.birthDate) ? old.birthDate : newer.birthDate
  return { ...detailsOf(old), ...Object.fromEntries(filled), birthDate }
}
