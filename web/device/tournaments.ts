import { databaseOf, keysOf } from './database'

/** What this device has of a tournament. */
export interface OnDevice {
  readonly id: string
  /** How many changes the server does not have. */
  readonly waiting: number
  /** How many of those were refused or set aside, and so need the arbiter. */
  readonly refused: number
  /** Whether it opens without a network. */
  readonly isKept: boolean
}

/** Empty where the browser forbids storage. */
export async function tournamentsOnDevice(account: string): Promise<OnDevice[]> {
  try {
    const database = await databaseOf(account)
    const { store } = database.transaction('unsent')
    const [opened, unsent, commands] = await Promise.all([
      database.getAllKeys('opened'),
      store.getAllKeys(),
      store.getAll() as Promise<{ refusal?: unknown }[]>,
    ])
    const changed = unsent.map(([id]) => id)
    return [...new Set([...opened, ...changed])].map((id) => ({
      id,
      waiting: changed.filter((each) => each === id).length,
      refused: changed.filter((each, index) => each === id && commands[index]?.refusal).length,
      isKept: opened.includes(id),
    }))
  } catch {
    return []
  }
}

/** As the server last had it. This reads the whole copy, so it is for the few tournaments that no list names. */
export async function nameOnDevice(account: string, id: string): Promise<string | undefined> {
  const updates = await databaseOf(account)
    .then((database) => database.getAll('updates', keysOf(id)))
    .catch(() => [])
  return updates.findLast(({ changes }) => changes.fields.settings)?.changes.fields.settings?.name
}
