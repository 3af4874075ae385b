import * as fc from 'fast-check'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { createOutbox } from '../../../web/api/outbox'

const HOUR = 3_600_000
const result = (board) => ({ type: 'set-result', round: 1, board, result: '1-0', expect: { result: null } })
const withdrawal = { type: 'set-status', player: 'p1', status: 'withdrawn' }
const failure = (code, facts = {}) => ({ ok: false, error: { code, message: '', ...facts } })

beforeEach(() => {
  vi.useFakeTimers()
  vi.stubGlobal('addEventListener', () => {})
  vi.stubGlobal('removeEventListener', () => {})
})

afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllGlobals()
})

/** A browser's storage, and a server that stores each key once. `fault` may answer in the server's place. */
function desk() {
  const [items, keys, watchers] = [new Map(), new Set(), new Set()]
  const world = { items, stored: [], fault: () => undefined, losesAnswer: () => false, hasRoom: true }
  world.openTab = () => {
    let [own, isOpen] = [undefined, true]
    const announce = (key) => {
      const unsent = items.get(key)
      for (const watcher of watchers) if (watcher !== own) setTimeout(() => watcher(key, unsent))
    }
    const store = {
      all: () => [...items.values()],
      keep: (unsent) => world.hasRoom && !announce(items.set(unsent.key, unsent) && unsent.key),
      drop: (key) => items.delete(key) && announce(key),
      watch: (watcher) => watchers.add((own = (...change) => isOpen && watcher(...change))),
    }
    const outbox = createOutbox(store, async (command, key) => {
      await new Promise((resolve) => setTimeout(resolve, 10))
      if (!isOpen) return new Promise(() => {})
      const fault = world.fault(command)
      if (fault) return fault
      if (!keys.has(key)) world.stored.push(command)
      keys.add(key)
      return world.losesAnswer() ? failure('server-error') : { ok: true, value: { revision: keys.size } }
    })
    outbox.resume()
    return { ...outbox, close: () => (isOpen = false) }
  }
  return world
}

const pass = (milliseconds = 60_000) => vi.advanceTimersByTimeAsync(milliseconds)
const states = (tab) => tab.unsent().map(({ state }) => state)

test('a command waits out any number of server errors, and a reload', async () => {
  const world = desk()
  world.fault = () => failure('server-error')
  const tab = world.openTab()
  const onWait = vi.fn()
  tab.post(result(1))
  tab.post(withdrawal, onWait)
  await pass(HOUR)
  expect([states(tab), tab.holdUp().cause, onWait.mock.calls.length]).toEqual([
    ['waiting', 'waiting'],
    'server-error',
    1,
  ])
  tab.close()
  world.fault = () => undefined
  const reloaded = world.openTab()
  await pass()
  expect(world.stored).toEqual([result(1), withdrawal])
  expect([reloaded.savedLate(), reloaded.holdUp(), world.items.size]).toEqual([world.stored, undefined, 0])
})

test('one that is set aside, from any tab, lets the rest through, but not a pairing that was to count it', async () => {
  const world = desk()
  world.fault = (command) => command.type === 'set-status' && failure('server-error')
  const [tab, other] = [world.openTab(), world.openTab()]
  const pairing = { type: 'pair-round', round: 2 }
  const answers = [withdrawal, result(1), pairing].map((command) => tab.post(command))
  await pass()
  other.setAside(other.holdUp().key)
  await pass()
  expect((await Promise.all(answers)).map(({ error }) => error?.code)).toEqual(['set-aside', undefined, 'set-aside'])
  expect(world.stored).toEqual([result(1)])
  expect(states(world.openTab())).toEqual(['set-aside', 'dependent'])

  world.fault = () => undefined
  for (const { key } of tab.unsent()) tab.sendAgain(key)
  await pass()
  expect([world.stored, states(other)]).toEqual([[result(1), withdrawal, pairing], []])
})

test('a refusal stays listed only if the command had to wait, until its board gets another result', async () => {
  const world = desk()
  const tab = world.openTab()
  world.fault = () => failure('board-changed')
  tab.post(result(1))
  await pass()
  expect(states(tab)).toEqual([])
  world.fault = () => failure('offline')
  tab.post(result(2))
  await pass()
  world.fault = () => failure('board-changed')
  await pass()
  expect(world.openTab().unsent()).toMatchObject([{ command: result(2), refusal: { code: 'board-changed' } }])
  world.fault = () => undefined
  tab.post({ ...result(2), result: '1/2-1/2', expect: { result: '0-1' } })
  await pass()
  expect([world.stored.length, world.items.size]).toEqual([1, 0])
})

test('a refusal after a wait holds back the pairing behind it, and a typo its correction', async () => {
  const world = desk()
  const tab = world.openTab()
  const correction = { ...result(1), result: '0-1', expect: { result: '1-0' } }
  const held = [
    withdrawal,
    result(1),
    correction,
    { type: 'pair-round', round: 2 },
    { type: 'publish-round', round: 2 },
  ]
  world.fault = () => failure('server-error')
  for (const command of [...held, result(2)]) tab.post(command)
  await pass()
  tab.setAside(tab.unsent()[1].key)
  tab.sendAgain(tab.unsent()[3].key)
  world.fault = ({ type }) => type === 'set-status' && failure('archived')
  await pass()
  expect([world.stored, states(tab)]).toEqual([[result(2)], ['refused', 'set-aside', ...Array(3).fill('dependent')]])

  world.fault = () => undefined
  for (const { key } of tab.unsent()) tab.sendAgain(key)
  await pass()
  expect(world.stored.slice(1)).toMatchObject(held)
})

test('a waiting command that needs a tick goes again with it, under a new key', async () => {
  const world = desk()
  const warnings = [{ code: 'round-was-sent', round: 1 }]
  world.items.set('old', { command: result(1), key: 'old', order: Date.now() })
  world.fault = ({ confirm }) => !confirm && failure('needs-confirmation', { warnings })
  const tab = world.openTab()
  await pass()
  tab.sendAgain('old', warnings)
  expect([...world.items.keys()]).not.toContain('old')
  await pass()
  expect(world.stored).toEqual([{ ...result(1), confirm: ['round-was-sent'] }])
})

test('of yesterday’s commands, only a result goes out unasked', async () => {
  const world = desk()
  for (const [key, command] of [withdrawal, result(1)].entries()) {
    world.items.set(`${key}`, { command, key: `${key}`, order: Date.now() - 13 * HOUR + key })
  }
  const tab = world.openTab()
  await pass()
  expect([world.stored, states(tab)]).toEqual([[result(1)], ['too-old']])
})

test('an ended session stops the line until the account is back', async () => {
  const world = desk()
  world.fault = vi.fn(() => failure('signed-out'))
  const tab = world.openTab()
  tab.post(result(1))
  tab.post(withdrawal)
  await pass()
  expect(world.fault).toHaveBeenCalledTimes(1)
  world.fault = () => undefined
  tab.resume()
  await pass()
  expect(world.stored).toEqual([result(1), withdrawal])
})

test('without room in the storage, the page knows that it alone has the command', async () => {
  const world = desk()
  Object.assign(world, { hasRoom: false, fault: () => failure('offline') })
  const tab = world.openTab()
  tab.post(withdrawal)
  await pass()
  expect(tab.isOnlyInPage()).toBe(true)
  world.fault = () => undefined
  await pass()
  expect([world.stored, tab.isOnlyInPage()]).toEqual([[withdrawal], false])
})

test('whatever fails, with reloads and a second tab, each command is stored once and in order', async () => {
  const steps = fc.array(
    fc.tuple(
      fc.constantFrom('type', 'type', 'reload', 'second-tab', 'offline', 'server-error', 'answers-lost', 'healthy'),
      fc.constantFrom(0, 5, 15, 300, 6_000),
    ),
    { maxLength: 30 },
  )
  const property = fc.asyncProperty(steps, async (script) => {
    const world = desk()
    const typed = []
    let [tab, second, weather] = [world.openTab(), undefined, 'healthy']
    world.fault = () => ['offline', 'server-error'].includes(weather) && failure(weather)
    world.losesAnswer = () => weather === 'answers-lost'
    for (const [step, wait] of script) {
      if (step === 'type') tab.post(typed[typed.push(result(typed.length + 1)) - 1])
      else if (step === 'reload') tab = tab.close() || world.openTab()
      else if (step === 'second-tab') second ??= world.openTab()
      else weather = step
      await pass(wait)
    }
    weather = 'healthy'
    await pass()
    expect(world.stored).toEqual(typed)
    expect([world.items.size, states(tab), second ? states(second) : []]).toEqual([0, [], []])
  })
  await fc.assert(property, { seed: 2026, numRuns: 300 })
})
