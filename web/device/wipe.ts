import { pause } from '../network/back-off'
import { deleteDatabaseOf } from './database'

/** A frozen tab can hold up the deletion, which then goes ahead as soon as that tab wakes or closes. */
const PATIENCE_MS = 2_000

async function deleteAll(account: string): Promise<void> {
  for (const key of Object.keys(localStorage)) if (key.split(' ').includes(account)) localStorage.removeItem(key)
  await deleteDatabaseOf(account)
}

/** Removes all that this device keeps for an account. A browser that forbids storage has nothing to remove. */
export const wipe = (account: string): Promise<void> =>
  Promise.race([deleteAll(account).catch(() => {}), pause(PATIENCE_MS)])
