import { type Database, databaseOf, keysOf, visitOthers } from './database'

/** Which tournaments stay on the device. A browser that forbids storage has none, so failures are no fault here. */

/** More than the largest festival has sections. */
const MOST_KEPT = 40
const KEPT_MS = 90 * 24 * 60 * 60 * 1000

export const noteOpened = (account: string, id: string): Promise<unknown> =>
  databaseOf(account)
    .then((database) => database.put('opened', Date.now(), id))
    .catch(() => {})

export const withWaitingCommands = (account: string): Promise<string[]> =>
  databaseOf(account)
    .then(async (database) => [...new Set((await database.getAllKeys('unsent')).map(([id]) => id))])
    .catch(() => [])

/** Version 0.1.0 kept unsent results in `localStorage`. Each gets a new key, and does nothing if the server has it. */
async function takeOverResults(database: Database, account: string): Promise<void> {
  for (const name of Object.keys(localStorage).filter((each) => each.startsWith(`unsent ${account} `))) {
    const [, , id = '', key = ''] = name.split(' ')
    const { command, order } = JSON.parse(localStorage.getItem(name) ?? '')
    const { white, black, result: was } = command.expect
    const replaced = [{ what: 'result', round: command.round, white, black, was }]
    const effect = { log: [{ kind: 'result-set', from: was }], replaced }
    await database.put('unsent', { command, order, effect, key: `kept-${key}` }, [id, `kept-${key}`])
    localStorage.removeItem(name)
  }
}

async function dropOld(database: Database): Promise<void> {
  const transaction = database.transaction(['opened', 'updates', 'unsent'], 'readwrite')
  const opened = transaction.objectStore('opened')
  const [ids, times] = await Promise.all([opened.getAllKeys(), opened.getAll()])
  const latestFirst = ids.map((id, index) => ({ id, at: times[index] ?? 0 })).sort((one, other) => other.at - one.at)
  for (const { id } of latestFirst.filter(({ at }, place) => place >= MOST_KEPT || at < Date.now() - KEPT_MS)) {
    if ((await transaction.objectStore('unsent').count(keysOf(id))) > 0) continue
    await Promise.all([opened.delete(id), transaction.objectStore('updates').delete(keysOf(id))])
  }
}

export const tidyUp = (account: string): Promise<void> =>
  databaseOf(account)
    .then(async (database) => {
      await takeOverResults(database, account)
      await dropOld(database)
    })
    .catch(() => {})

/** An account whose session has ended may never come back. Its lists go with the last of its tournaments. */
export const tidyUpAfterOthers = (signedIn: string | undefined): Promise<void> =>
  visitOthers(signedIn, async (database) => {
    await dropOld(database)
    if ((await database.count('opened')) === 0) await database.clear('answers')
  }).catch(() => {})
