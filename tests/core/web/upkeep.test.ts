import 'fake-indexeddb/auto'
import { expect, test } from 'vitest'
import { databaseOf } from '../../../web/device/database'
import { tidyUpAfterOthers } from '../../../web/device/upkeep'

const DAY = 24 * 60 * 60 * 1000

async function kept(account: string, daysAgo: Record<string, number>) {
  const database = await databaseOf(account)
  await database.put('answers', [], 'tournaments')
  for (const [id, days] of Object.entries(daysAgo)) {
    await database.put('opened', Date.now() - days * DAY, id)
    await database.put('updates', { revision: 1 }, [id, 1])
  }
  return database
}

test('accounts that never came back lose their old tournaments, but no waiting change', async () => {
  const busy = await kept('busy', { old: 91, recent: 89, waiting: 400 })
  await busy.put('unsent', {}, ['waiting', 'key'])
  const [gone, present] = [await kept('gone', { old: 91 }), await kept('present', {})]
  await tidyUpAfterOthers('present')
  expect((await busy.getAllKeys('updates')).map(([id]) => id)).toEqual(['recent', 'waiting'])
  expect(await busy.count('unsent')).toBe(1)
  expect([await gone.count('updates'), await gone.count('answers')]).toEqual([0, 0])
  expect([await busy.count('answers'), await present.count('answers')]).toEqual([1, 1])
})
