import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { MAX_PLAYERS } from '../../core/model/limits'
import { SLICE_SIZE } from '../../core/systems/dutch/preview/recall'
import { Outcomes } from '../../core/systems/dutch/preview/sharing/outcomes'
import { pack } from '../../worker/preview/packing'
import { previewOf } from '../core/preview/support'
import { countEverywhere } from './databases'
import { catchMessages, deliver, deliverAll, deliverDeadLetter, lease, letLeaseEnd } from './job-support'
import { signUp } from './support'

const organiser = await signUp()
const OPEN = [3, 4, 5, 6, 7, 8]
const withdrawal = { type: 'set-status', player: 'p1', status: 'withdrawn' }
const resultOn = (board, result) => ({ type: 'set-result', round: 1, board, result })

let id
let sent
let pairings

const start = () => organiser.post(`/tournaments/${id}/preview`, undefined)
const look = () => organiser.get(`/tournaments/${id}/preview`)
const refusal = async (...request) => (await (await organiser.request(...request)).json()).code
const rowsIn = (table) => countEverywhere(table, 'tournament_id', id)

async function complete() {
  await start()
  await deliverAll(sent)
  return look()
}

/** Round 1 of sixteen players with six open games: three slices. Each test delivers the messages as it likes. */
beforeEach(async () => {
  id = await organiser.create()
  const players = Array.from({ length: 16 }, (_, index) => ({ name: `Player ${index}`, fideRating: 2400 - index }))
  await organiser.send(
    id,
    { type: 'add-players', players },
    { type: 'update-settings', changes: { initialColour: 'white' } },
    { type: 'pair-round', round: 1 },
    { type: 'set-results', round: 1, results: [1, 2].map((board) => ({ board, result: '1-0' })) },
  )
  sent = catchMessages('preview')
  vi.spyOn(console, 'warn').mockImplementation(() => {})
  pairings = vi.spyOn(Outcomes.prototype, 'pair')
})

afterEach(() => {
  vi.restoreAllMocks()
  vi.useRealTimers()
})

test('the work is spread over messages, and nothing is called fixed or saved before all are in', async () => {
  const before = await organiser.read(id)
  expect(await look()).toMatchObject({ round: 2, done: 0, total: 729, working: false, preview: null })
  await Promise.all([start(), start(), start()])
  expect([sent.length, pairings.mock.calls.length]).toEqual([2, 0])

  await Promise.all([deliver(sent[1]), deliver(sent[0]), deliver(sent[0])])
  await deliver(sent[1])
  expect(sent).toHaveLength(3)
  expect(await look()).toMatchObject({ done: 486, working: true, preview: null })
  expect(await refusal('POST', `/tournaments/${id}/announcement`, { action: 'announce' })).toBe('preview-not-ready')

  await deliver(sent[2])
  expect(pairings).toHaveBeenCalledTimes(729)
  expect(await look()).toMatchObject({ done: 729, working: false, preview: previewOf(before) })
  expect(await organiser.read(id)).toEqual(before)
})

test('entering an open result causes no pairing, and clearing another only the new combinations', async () => {
  await complete()
  pairings.mockClear()
  await organiser.send(id, resultOn(4, '0-1'), resultOn(7, '1/2-1/2'))
  const narrowed = await start()
  expect([sent.length, pairings.mock.calls.length]).toEqual([0, 0])
  expect(narrowed).toMatchObject({ total: 81, unforeseen: [], preview: previewOf(await organiser.read(id)) })

  pairings.mockClear()
  await organiser.send(id, resultOn(2, null))
  const widened = await complete()
  expect(pairings).toHaveBeenCalledTimes(162)
  expect(widened).toMatchObject({ total: 243, preview: previewOf(await organiser.read(id)) })
})

test('a result that comes during the work drops the slices that it rules out, and keeps the others', async () => {
  await start()
  await organiser.send(id, resultOn(3, '1/2-1/2'))
  expect(await complete()).toMatchObject({ done: 243, total: 243, preview: { unpairable: 0 } })
  expect(pairings).toHaveBeenCalledTimes(243)
})

test('a forfeit in an open game is named, and the rest is worked out again', async () => {
  await complete()
  await organiser.send(id, resultOn(5, '0-1 FF'))
  const unforeseen = [{ round: 1, board: 5 }]
  expect(await start()).toMatchObject({ unforeseen, done: 0, total: 243, working: true, preview: null })
  expect(await complete()).toMatchObject({ unforeseen, preview: previewOf(await organiser.read(id)) })
})

test('work on outdated input is dropped, whether it has begun or not', async () => {
  await start()
  const [begun, waiting] = sent.splice(0)
  const handIn = await lease(begun)
  await organiser.send(id, withdrawal)
  await deliver(waiting)
  expect(pairings).not.toHaveBeenCalled()
  await handIn()
  expect(await rowsIn('preview_slices')).toBe(0)
  expect(await complete()).toMatchObject({ preview: previewOf(await organiser.read(id)) })
})

test('a lost message is sent again, and a slice that was given up is started by asking again', async () => {
  await start()
  await deliverDeadLetter(sent[0])
  sent.length = 0
  await letLeaseEnd(id)
  await deliverAll(sent)
  expect(await look()).toMatchObject({ done: 486, working: false, preview: null })
  expect(await complete()).toMatchObject({ done: 729 })
  expect(pairings).toHaveBeenCalledTimes(729)
})

test('pairing the round clears what was remembered, and a late message brings nothing back', async () => {
  await start()
  await deliver(sent[0])
  expect(await rowsIn('preview_slices')).toBe(1)
  await organiser.send(id, ...OPEN.map((board) => resultOn(board, '1-0')), { type: 'pair-round', round: 2 })
  await deliver(sent[1])
  expect([await rowsIn('preview_slices'), await rowsIn('jobs')]).toEqual([0, 0])
  expect(await refusal('POST', `/tournaments/${id}/preview`)).toBe('too-many-open-games')
})

test('a slice of the largest field fits a row, even if nothing in it repeats', () => {
  const seatings = new Uint16Array(SLICE_SIZE * MAX_PLAYERS)
  for (let at = 0; at < seatings.length; at += MAX_PLAYERS)
    crypto.getRandomValues(seatings.subarray(at, at + MAX_PLAYERS))
  expect(pack(seatings).length).toBeLessThan(1_950_000)
})

describe('with one game left', () => {
  const announcement = () => `/tournaments/${id}/announcement`
  let state

  beforeEach(async () => {
    await organiser.send(id, ...[3, 4, 5, 6, 7].map((board) => resultOn(board, '1-0')))
    state = await complete()
  })

  test("a player's table is given for the preview that was seen", async () => {
    const [{ player, opponents }] = state.preview.openPlayers
    const table = `/tournaments/${id}/preview/players/${player}?stamp=${state.stamp}`
    const { rows } = await organiser.get(table)
    expect(new Set(rows.map(({ opponent }) => opponent))).toEqual(new Set(opponents))
    expect(await refusal('GET', `/tournaments/${id}/preview/players/p99`)).toBe('not-in-the-preview')
    await organiser.send(id, resultOn(8, '1-0'))
    expect(await refusal('GET', table)).toBe('preview-outdated')
  })

  test('the server announces its own fixed boards, and asks before it withdraws any', async () => {
    await organiser.send(id, resultOn(8, '1-0'))
    state = await start()
    const fixed = state.preview.boards.map(({ number, white, black }) => ({ number, white, black }))
    await organiser.post(announcement(), { action: 'announce', stamp: state.stamp })
    const boards = fixed.map((board) => ({ ...board, by: 'Alex Arbiter' }))
    expect((await organiser.read(id)).announcements).toMatchObject([{ round: 2, boards }])

    await organiser.send(id, { ...withdrawal, player: fixed[0].white })
    await complete()
    expect(await refusal('POST', announcement(), { action: 'announce', stamp: state.stamp })).toBe('preview-outdated')
    expect(await refusal('POST', announcement(), { action: 'announce' })).toBe('needs-confirmation')
    await organiser.post(announcement(), { action: 'check' })
    expect((await organiser.read(id)).announcements[0].boards[0].uncertain).toBe(true)
    await organiser.post(announcement(), { action: 'announce', confirm: ['announced-boards-go'] })
    expect((await organiser.read(id)).announcements[0].boards).toHaveLength(7)
  })
})
