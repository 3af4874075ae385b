import { expect, test, vi } from 'vitest'
import { desk, failure, pass, result, states, withdrawal, withFakeTime } from './desk'

const HOUR = 3_600_000

withFakeTime()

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

test.each(['not-found', 'forbidden', 'archived'])('results refused at once as %s stay listed', async (code) => {
  const world = desk()
  const tab = world.openTab()
  world.fault = () => failure(code)
  const typed = [1, 2, 3, 4, 5, 6, 7].map(result)
  for (const command of typed) tab.post(command)
  await pass()
  expect(world.openTab().unsent()).toMatchObject(typed.map((command) => ({ command, refusal: { code } })))
})

test('any other refusal stays listed only if the command had to wait, until its board gets another result', async () => {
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
