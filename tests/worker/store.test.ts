import { env } from 'cloudflare:workers'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { commandSchema } from '../../core/commands'
import { newPlayer, newRound } from '../../core/model/defaults'
import { MAX_RESTORE_BYTES } from '../../core/model/limits'
import { ok } from '../../core/outcome'
import { withChanges } from '../../schema/changes'
import { storeIn } from '../../worker/base/database'
import { commit, commitFirst, stage } from '../../worker/store/commit'
import { storeOf } from '../../worker/store/homes'
import { load } from '../../worker/store/load'
import { listRestorePoints, readRestorePoint } from '../../worker/store/restore-points'
import { FEATURES } from '../../worker/tournament/features'
import { tournamentObject } from '../../worker/tournament/stub'
import { expectExportToPairAlike, expectSound } from '../core/invariants'
import { dice, randomCommand, randomEvent } from '../core/random-commands'
import { event } from '../core/support'
import { DATABASES, inHomeOf, isCommit } from './databases'

const actor = { id: 'owner', name: 'Alex Arbiter' }
const newStore = () => storeIn(env, null, crypto.randomUUID())
const d1 = Object.getPrototypeOf(env.DB)
const setResult = { type: 'set-result', round: 1, board: 1, result: '1-0' }

async function stored(tournament) {
  const id = crypto.randomUUID()
  const object = tournamentObject(env, id)
  await object.create({ actor }, tournament, [])
  const store = await storeOf(env, id)
  const inMemory = async () => withChanges(undefined, (await object.catchUp(actor)).value.changes)
  return { store, object, inMemory, inD1: async () => (await load(store)).tournament }
}

/** Only the size matters here, so every round has the same boards. */
function filled(playerCount, roundCount, result = null) {
  const players = Array.from({ length: playerCount }, (_, index) =>
    newPlayer(`p${index + 1}`, { name: `Əliyeva-${index} ${'ə'.repeat(80)}`, pairingNumber: index + 1 }),
  )
  const boards = Array.from({ length: playerCount / 2 }, (_, index) => ({
    number: index + 1,
    white: `p${2 * index + 1}`,
    black: `p${2 * index + 2}`,
    result,
  }))
  const rounds = Array.from({ length: roundCount }, (_, index) =>
    newRound({ number: index + 1, system: 'swiss', origin: 'import', boards }),
  )
  return { ...event({ players: 0, roundCount }), players, rounds }
}

afterEach(() => vi.restoreAllMocks())

// One database and several each get seeds of their own.
test.each(DATABASES.length === 1 ? [1, 2, 3, 4, 5] : [6, 7, 8, 9, 10])(
  'D1, the object and a browser agree after each random command (seed %i)',
  async (seed) => {
    const chance = dice(seed)
    let copy = randomEvent(chance)
    let revision = 1
    const { store, object, inMemory, inD1 } = await stored(copy)

    async function step() {
      const point = chance.oneIn(40) && chance.pick(await listRestorePoints(store))
      if (point) return object.restore({ actor }, point.number, [])
      const command = commandSchema.parse(randomCommand(copy, chance))
      const answer = await object.execute({ actor }, command)
      if (!answer.error?.warnings) return answer
      return object.execute({ actor }, { ...command, confirm: answer.error.warnings.map(({ code }) => code) })
    }

    for (let count = 0; count < 200; count++) {
      const answer = await step()
      const update = (await object.catchUp(actor, { since: revision })).value
      expect([update.since, update.revision]).toEqual([revision, answer.ok ? answer.value.revision : revision])
      copy = withChanges(copy, update.changes)
      revision = update.revision
      const readBack = await inD1()
      expect(readBack).toEqual(copy)
      expectSound(readBack)
      if (answer.ok) expectExportToPairAlike(readBack)
    }
    expect(await inMemory()).toEqual(copy)
    expect(revision).toBeGreaterThan(20)
  },
)

describe("D1's limits", () => {
  test('a result reads and writes as many rows among 2,000 players as among 20', async () => {
    const batch = vi.spyOn(d1, 'batch')
    async function costAmong(playerCount) {
      const { object } = await stored(filled(playerCount, 1))
      batch.mockClear()
      await object.execute({ actor, once: { key: 'a', fingerprint: 'a' } }, setResult)
      const commits = batch.mock.results.filter((_, index) =>
        isCommit(batch.mock.calls[index][0], batch.mock.contexts[index]),
      )
      const results = (await Promise.all(commits.map(({ value }) => value))).flat()
      const total = (count) => results.reduce((sum, { meta }) => sum + meta[count], 0)
      return { batches: commits.length, written: total('rows_written'), read: total('rows_read') }
    }
    const small = await costAmong(20)
    expect(small.batches).toBe(1)
    expect(small.written).toBeLessThan(12)
    expect(await costAmong(2_000)).toEqual(small)
  })

  test('3,000 players and 30,000 boards fit in values under 2 MB and few statements', async () => {
    const large = filled(3_000, 20, '1/2-1/2')
    const input = `${'ə'.repeat(1_000_001)}${'♞🨀'.repeat(400_000)}`
    const pairedWith = { version: '1', fields: [{ category: null, input, answer: { pairs: [], byes: [] } }] }
    const tournament = { ...large, rounds: large.rounds.with(0, { ...large.rounds[0], pairedWith }) }
    const batch = vi.spyOn(d1, 'batch')
    const store = newStore()
    const first = await commitFirst(store, { actor }, { tournament, log: [], clubId: null }, FEATURES)
    await commit(
      store,
      [stage(store, first, { actor }, ok({ restorePoint: { name: 'All of it' } }), FEATURES)],
      FEATURES,
    )

    const statements = batch.mock.calls.flat(2)
    const sizes = statements.flatMap(({ params }) => params.map((value) => new Blob([value]).size))
    expect(statements.length).toBeLessThan(50)
    expect(Math.max(...sizes)).toBeLessThan(2_000_000)
    expect((await load(store)).tournament).toEqual(tournament)
    expect((await readRestorePoint(store, 1)).tournament).toEqual(tournament)
  })
})

describe('restore points', () => {
  async function withPoints(names, size) {
    const { store, object } = await stored(event())
    for (const name of names) await object.takeRestorePoint({ actor }, name)
    if (size) await (await inHomeOf(store.id, 'update restore_points set size = ? where tournament_id = ?', size)).run()
    const take = (name) => object.takeRestorePoint({ actor }, name)
    const kept = async () => (await listRestorePoints(store)).map(({ number }) => number)
    return { store, object, take, kept }
  }

  test('without a name go when together they pass the cap on size, whatever the named ones take', async () => {
    const { take, kept } = await withPoints(['Old', 'Older', '', ''], MAX_RESTORE_BYTES / 2)
    await take('')
    expect(await kept()).toEqual([5, 4, 2, 1])
  })

  test.each([
    ['fifty', Array.from({ length: 50 }, (_, index) => `Week ${index + 1}`), undefined],
    ['25 MB', ['Week 1', 'Week 2'], MAX_RESTORE_BYTES / 2],
  ])('with a name are refused past %s, until one is deleted', async (_, names, size) => {
    const { store, object, take, kept } = await withPoints(names, size)
    expect((await take('One more')).error).toEqual({ code: 'named-points-are-full', limit: 50, megabytes: 25 })
    expect((await take('')).ok).toBe(true)
    expect(await kept()).toHaveLength(names.length + 1)

    expect((await object.deleteRestorePoint(actor, 1)).ok).toBe(true)
    expect((await object.deleteRestorePoint(actor, 1)).error.code).toBe('not-found')
    expect((await take('One more')).ok).toBe(true)
    const pieces = await inHomeOf(
      store.id,
      'select number from restore_point_pieces where tournament_id = ? order by 1 desc',
    )
    expect((await pieces.raw()).flat()).toEqual(await kept())
    expect(await kept()).not.toContain(1)
  })
})

test('a field that an earlier version did not store gets its default', async () => {
  const { reportNotes, ...older } = event()
  const store = newStore()
  const tournament = { ...older, players: [{ id: 'p1', name: 'Ana' }] }
  await commitFirst(store, { actor }, { tournament, log: [], clubId: null }, FEATURES)
  expect((await load(store)).tournament).toEqual({ ...older, reportNotes, players: [newPlayer('p1', { name: 'Ana' })] })
})
