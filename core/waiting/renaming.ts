/**
 * Two desks give out the same id when each adds a player, and two that pair the same boards do so at different times.
 * What still waits must then go by the server's ids and times.
 */

/** The fields of commands and effects that hold ids. In a command, no user's text is under one of them. */
export const ID_FIELDS: ReadonlySet<string> = new Set([
  'id',
  'ids',
  'player',
  'players',
  'other',
  'white',
  'black',
  'pairs',
  'byes',
  'order',
  'roster',
  'team',
  'teams',
  'category',
  'categories',
  'restriction',
  'overrideByePreferences',
])

/** By old value: the number in an id, or the time at which a round was paired. */
export type Renaming = ReadonlyMap<number | string, number | string>

function renamedText(text: string, field: string, renaming: Renaming): string {
  if (field === 'pairedAt') return String(renaming.get(text) ?? text)
  const number = ID_FIELDS.has(field) && /^[ptcr]\d+$/.test(text) && renaming.get(Number(text.slice(1)))
  return number ? `${text[0]}${number}` : text
}

/** The log tells of a changed field as `{ field, from, to }`. */
const fieldOf = (holder: object, key: string): string =>
  'field' in holder && (key === 'from' || key === 'to') ? String(holder.field) : key

function renamedIn(value: unknown, field: string, renaming: Renaming): unknown {
  if (typeof value === 'string') return renamedText(value, field, renaming)
  if (typeof value !== 'object' || value === null) return value
  const isList = Array.isArray(value)
  const old = Object.entries(value)
  const parts = old.map(
    ([key, part]) => [key, renamedIn(part, isList ? field : fieldOf(value, key), renaming)] as const,
  )
  if (parts.every(([, part], index) => part === old[index]?.[1])) return value
  return isList ? parts.map(([, part]) => part) : Object.fromEntries(parts)
}

/** Gives the very same value if it names nothing that is renamed. */
export const renamed = <Value>(value: Value, renaming: Renaming): Value =>
  renaming.size === 0 ? value : (renamedIn(value, '', renaming) as Value)

export const movingIds = ({ first, count }: { first: number; count: number }, to: number): [number, number][] =>
  Array.from({ length: count }, (_, index) => [first + index, to + index])
