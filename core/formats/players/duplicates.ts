import type { PlayerDetails } from '../../model'
import { foldName } from '../../search'

type Person = Pick<PlayerDetails, 'name'> & Partial<PlayerDetails>

/** `Jan de Vries` and `De Vries, Jan` are one name. */
const nameKey = ({ name }: Person): string => `name ${foldName(name).split(' ').sort().join(' ') || name}`

const idKeys = ({ fideId, nationalId }: Person): string[] => [
  ...(fideId ? [`fide ${fideId}`] : []),
  ...(nationalId ? [`national ${nationalId}`] : []),
]

/** Namesakes are told apart by an ID or a year of birth that both have. */
const areTwoPeople = (one: Person, other: Person): boolean =>
  [
    [one.fideId, other.fideId],
    [one.nationalId, other.nationalId],
    [one.birthDate?.slice(0, 4), other.birthDate?.slice(0, 4)],
  ].some(([mine, theirs]) => mine && theirs && mine !== theirs)

/** A register that gives, for each person added, the mark of an earlier one who seems to be the same. */
export function register<Mark>(): (person: Person, mark: Mark) => Mark | undefined {
  const seen = new Map<string, { person: Person; mark: Mark }>()
  return (person, mark) => {
    const namesake = seen.get(nameKey(person))
    const byId = idKeys(person).flatMap((key) => seen.get(key) ?? [])
    const same = byId[0] ?? (namesake && !areTwoPeople(person, namesake.person) ? namesake : undefined)
    if (!same) for (const key of [nameKey(person), ...idKeys(person)]) seen.set(key, { person, mark })
    return same?.mark
  }
}
