import type { Tournament } from '../../core/model'
import { changesBetween } from '../../schema/changes'
import { databaseOf, keysOf } from '../device/database'
import { afterStep, type Copy, hasMoved, type Step } from './copy'
import type { LastWhole } from './replay'
import { share } from './share'
import type { Unsent } from './unsent'

/** What the device keeps of one tournament. */
export interface Kept {
  readonly copy: Copy | undefined
  /** Oldest first. */
  readonly unsent: readonly Unsent[]
}

/** One tournament in the device's database, which all tabs share. Calls must not overlap. */
export interface Shelf {
  /** Whatever no other tab has changed is the very same value as was last read or written. */
  read(onScreen?: Tournament): Promise<Kept>
  /** Stores what differs, all or nothing, and tells whether there was anything. It rejects if the browser refuses. */
  write(kept: Kept, whole?: LastWhole): Promise<boolean>
  lastWhole(): Promise<LastWhole | undefined>
}

/** After this many the whole tournament is written again, so that opening it stays quick. */
const MOST_STEPS = 200

function stepBetween(old: Copy | undefined, { tournament, ...facts }: Copy): Step {
  return { ...facts, since: old?.revision ?? null, changes: changesBetween(old?.tournament, tournament) }
}

export function shelfOf(account: string, id: string): Shelf {
  /** What the database held when this tab last looked. `last` is the number of the latest step in it. */
  let known: Kept & { last: number; steps: number } = { copy: undefined, unsent: [], last: 0, steps: 0 }

  let wholeWritten: LastWhole | undefined

  const knownByKey = (): Map<string, Unsent> => new Map(known.unsent.map((one) => [one.key, one]))

  async function read(onScreen?: Tournament): Promise<Kept> {
    const transaction = (await databaseOf(account)).transaction(['updates', 'unsent'])
    const [updates, newer] = [transaction.objectStore('updates'), IDBKeyRange.bound([id, known.last], [id, []], true)]
    const [steps, numbers, found] = await Promise.all([
      updates.getAll(newer) as Promise<Step[]>,
      updates.getAllKeys(keysOf(id)),
      transaction.objectStore('unsent').getAll(keysOf(id)) as Promise<Unsent[]>,
    ])
    const old = knownByKey()
    const unsent = found.map((one) => share(old.get(one.key), one)).sort((one, other) => one.order - other.order)
    const copy = steps.reduce((before: Copy | undefined, step) => afterStep(before, step, onScreen), known.copy)
    const last = numbers.at(-1)?.[1] ?? 0
    known = { copy: last ? copy : undefined, unsent, last, steps: numbers.length }
    return known
  }

  async function write({ copy, unsent }: Kept, whole?: LastWhole): Promise<boolean> {
    const [old, keys] = [knownByKey(), new Set(unsent.map(({ key }) => key))]
    const changed = unsent.filter((one) => one !== old.get(one.key))
    const gone = known.unsent.filter(({ key }) => !keys.has(key))
    const isNewCopy = hasMoved(copy, known.copy)
    if (changed.length + gone.length === 0 && !isNewCopy) return false

    // A new command must outlast a flat battery, so the browser is asked to put it on the disk at once.
    const durability = changed.some(({ key }) => !old.has(key)) ? 'strict' : 'relaxed'
    const transaction = (await databaseOf(account)).transaction(
      ['updates', 'unsent', 'opened', 'lastWhole'],
      'readwrite',
      {
        durability,
      },
    )
    const [updates, commands] = [transaction.objectStore('updates'), transaction.objectStore('unsent')]

    async function writeCopy(): Promise<Partial<typeof known>> {
      if (!copy) {
        await Promise.all([updates.delete(keysOf(id)), transaction.objectStore('opened').delete(id)])
        return { copy, last: 0, steps: 0 }
      }
      const latest = await updates.openCursor(keysOf(id), 'prev')
      const isAsKnown = latest?.key[1] === known.last
      if (latest && !isAsKnown && latest.value.revision >= copy.revision) return {}
      const follows = isAsKnown && known.steps < MOST_STEPS
      if (!follows) await updates.delete(keysOf(id))
      // Numbers rise even after the tournament was taken off the device, so no tab mistakes a step for one that it has.
      const last = Math.max((latest?.key[1] ?? 0) + 1, Date.now())
      await updates.put(stepBetween(follows ? known.copy : undefined, copy), [id, last])
      return { copy, last, steps: follows ? known.steps + 1 : 1 }
    }

    const [written] = await Promise.all([
      isNewCopy ? writeCopy() : {},
      transaction.done,
      whole && whole !== wholeWritten && transaction.objectStore('lastWhole').put(whole, id),
      gone.length > 0 && unsent.length === 0 && transaction.objectStore('lastWhole').delete(id),
      ...changed.map((one) => commands.put(one, [id, one.key])),
      ...gone.map(({ key }) => commands.delete([id, key])),
    ])
    known = { ...known, ...written, unsent }
    wholeWritten = whole
    return true
  }

  const lastWhole = async (): Promise<LastWhole | undefined> =>
    (await databaseOf(account)).get('lastWhole', id) as Promise<LastWhole | undefined>

  return { read, write, lastWhole }
}
