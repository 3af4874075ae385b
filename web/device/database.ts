import { type DBSchema, deleteDB, type IDBPDatabase, openDB } from 'idb'
import type { Update } from '../../schema/contracts/live'

/** What this browser keeps for one account. Each account has a database of its own, so none can see another's. */
interface Kept extends DBSchema {
  /** By tournament and number: the whole tournament as the server last had it, and then each update that followed. */
  updates: { key: [tournament: string, number: number]; value: Pick<Update, 'revision' | 'changes'> }
  /** By tournament and key: the commands that the server has not confirmed. `web/outbox` knows their shape. */
  unsent: { key: [tournament: string, key: string]; value: unknown }
  /** By tournament, while commands are refused: the tournament as the desk showed it before that, for a backup. */
  lastWhole: { key: string; value: unknown }
  /** By tournament: when it was last opened here, in milliseconds. */
  opened: { key: string; value: number }
  /** The latest answers of routes that a page shows without a network, such as the dashboard's lists. */
  answers: { key: string; value: unknown }
}

export type Database = IDBPDatabase<Kept>

const PREFIX = 'roundcall '

const nameFor = (account: string): string => PREFIX + account

const databases = new Map<string, Promise<Database>>()

/** Rejects where the browser forbids storage, and for good once the account has signed out in any tab. */
export async function databaseOf(account: string): Promise<Database> {
  const database: Promise<Database> =
    databases.get(account) ??
    openDB<Kept>(nameFor(account), 1, {
      upgrade(created) {
        for (const name of ['updates', 'unsent', 'lastWhole', 'opened', 'answers'] as const)
          created.createObjectStore(name)
      },
      blocking: () => void database.then((open) => open.close()),
      terminated: () => databases.delete(account),
    })
  databases.set(account, database)
  return database
}

/** Lends each other account's database to `visit`. Firefox before 126 cannot list them, and rejects. */
export async function visitOthers(
  account: string | undefined,
  visit: (database: Database) => Promise<void>,
): Promise<void> {
  for (const { name } of await indexedDB.databases()) {
    if (!name?.startsWith(PREFIX) || (account && name === nameFor(account))) continue
    // One that was deleted a moment ago must not come back without its stores.
    const database = await openDB<Kept>(name, undefined, { upgrade: (_created, _from, _to, making) => making.abort() })
    await visit(database).finally(() => database.close())
  }
}

/** The keys of one tournament in `updates` and `unsent`. An array sorts after every number and string. */
export const keysOf = (tournament: string): IDBKeyRange => IDBKeyRange.bound([tournament], [tournament, []])

export const deleteDatabaseOf = (account: string): Promise<void> => deleteDB(nameFor(account))
