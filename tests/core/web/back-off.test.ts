import { expect, test, vi } from 'vitest'
import { pauseAfter, retryAfterOf } from '../../../web/network/back-off'
import { event, pair } from '../support'
import { Desk, done, FATES, pass, withFakeTime } from './desk'
import { StandInServer } from './stand-in-server'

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
  const result = (board) => ({ type: 'set-result', round: 1, board, result: '1-0' })
  const desk = new Desk(new StandInServer(pair(event())))
  const tab = desk.openTab()
  await pass(100)
  desk.fate = () => ({ ...FATES.cut, error: { code: 'unavailable', retryAfterMs: 20_000 } })
  await done(tab.post(result(1)))
  await pass(1_000)
  expect(tab.holdUp().cause).toBe('server-error')
  desk.fate = () => FATES.sound
  await done(tab.setAside(tab.unsent()[0].key))
  await done(tab.post(result(2)))
  await pass(18_900)
  expect(desk.sent).toHaveLength(1)
  await pass(300)
  expect(desk.server.accepted.map(({ command }) => command)).toEqual([result(2)])
})
