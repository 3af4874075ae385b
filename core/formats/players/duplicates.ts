import type { PlayerDetails } from '../../model'
import { nameKey } from '../../search'

export type Person = Pick<PlayerDetails, 'name'> & Partial<PlayerDetails>

/** A list's IDs have no leading zeros, but one that was typed in may. */
export const plainId = (id = ''): string => id.replace(/^0+/, '').toUpperCase()

const keysOf = ({ name, fideId, nationalId }: Person): string[] => [
  ...(plainId(fideId) ? [`fide ${plainId(fideId)}`] : []),
  ...(plainId(nationalId) ? [`national ${plainId(nationalId)}`] : []),
  `name ${nameKey(name)}`,
]

const differ = (one = '', other = ''): boolean => one !== '' && other !== '' && one !== other
const agree = (one: string, other: string): boolean => one !== '' && one === other

/** Each federation gives out its own numbers, and a FIDE ID outweighs them. */
export function shareAnId(one: Person, other: Person): boolean {
  if (plainId(one.fideId) && plainId(other.fideId)) return plainId(one.fideId) === plainId(other.fideId)
  return agree(plainId(one.nationalId), plainId(other.nationalId)) && !differ(one.federation, other.federation)
}

/** Namesakes are told apart by an ID or a year of birth that both have. */
const areToldApart = (one: Person, other: Person): boolean =>
  differ(plainId(one.fideId), plainId(other.fideId)) ||
  differ(plainId(one.nationalId), plainId(other.nationalId)) ||
  differ(one.birthDate?.slice(0, 4), other.birthDate?.slice(0, 4))

/** Nothing speaks against two with one name being one person, not even the day of birth. */
export function couldBeOne(one: Person, other: Person): boolean {
  const [born, otherBorn] = [one.birthDate ?? '', other.birthDate ?? '']
  return !areToldApart(one, other) && (born.startsWith(otherBorn) || otherBorn.startsWith(born))
}

export const haveOneName = (one: Person, other: Person): boolean => nameKey(one.name) === nameKey(other.name)

export interface Directory<Known> {
  add(known: Known): void
  /** Those with the person's ID, and then those with their name. */
  lookUp(person: Person): Known[]
}

/** Keeps a list in which thousands have one name or ID quick to read. */
export const MOST_ALIKE = 20

export function directory<Known extends Person>(): Directory<Known> {
  const byKey = new Map<string, Known[]>()
  return {
    add(known) {
      for (const key of keysOf(known)) byKey.set(key, [...(byKey.get(key) ?? []), known].slice(0, MOST_ALIKE))
    },
    lookUp: (person) =>
      [...new Set(keysOf(person).flatMap((key) => byKey.get(key) ?? []))].filter(
        (known) => shareAnId(person, known) || haveOneName(person, known),
      ),
  }
}

/** A register that gives, for each person added, the mark of an earlier one who seems to be the same. */
export function register<Mark>(): (person: Person, mark: Mark) => Mark | undefined {
  const seen = directory<Person & { mark: Mark }>()
  return (person, mark) => {
    const same = seen.lookUp(person).find((known) => shareAnId(person, known) || !areToldApart(person, known))
    // A second mention may add an ID, and has those of the first.
    const filled = Object.entries(person).filter(([, value]) => value)
    seen.add({ mark, ...same, ...Object.fromEntries(filled), name: person.name })
    return same?.mark
  }
}
