import { expect, test, vi } from 'vitest'
import { pauseAfter, retryAfterOf } from '../../../web/network/back-off'
import { desk, failure, pass, result, withFakeTime } from './desk'

withFakeTime()

/** The least and the most that the jitter can make of it. */
const rangeOf = (draw) =>
  [0, 1].map((random) => {
    vi.mocked(Math.random).mockReturnValue(random)
    return draw()
  })

test('pauses double up to a limit, and differ from one client to the next', () => {
  expect([0, 2, 2_000].map((failures) => rangeOf(() => pauseAfter(failures)))).toEqual([
    [125, 312.5],
    [500, 1_250],
    [2_500, 6_250],
  ])
})

test.for([
  ['4', [4_000, 5_000]],
  ['Sat, 02 May 2026 09:00:08 GMT', [8_000, 10_000]],
  ['86400', [120_000, 150_000]],
  ['Sat, 02 May 2026 08:00:00 GMT', [0, 0]],
  ['soon', [0, 0]],
  ['-5', [0, 0]],
  ['', [0, 0]],
])('Retry-After: %s', ([said, range]) => {
  const response = new Response(null, { headers: { 'Retry-After': said, Date: 'Sat, 02 May 2026 09:00:00 GMT' } })
  expect(rangeOf(() => retryAfterOf(response))).toEqual(range)
})

test('the desk sends nothing before Retry-After is over, even if the failing command is set aside', async () => {
  const world = desk()
  world.fault = ({ board }) => board === 1 && failure('unavailable', { retryAfterMs: 20_000 })
  const tab = world.openTab()
  tab.post(result(1))
  await pass(1_000)
  expect(tab.holdUp().cause).toBe('server-error')
  tab.setAside(tab.holdUp().key)
  tab.post(result(2))
  await pass(19_000)
  expect(world.sent).toHaveLength(1)
  await pass(100)
  expect(world.stored).toEqual([result(2)])
})
