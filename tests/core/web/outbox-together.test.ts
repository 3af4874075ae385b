import * as fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { PAIRING_SYSTEMS, RESULT_CODES } from '../../../core/model'
import { dice } from '../random-commands'
import { attempt, attemptConfirmed, enterResults, pair, play, refusalOf } from '../support'
import { eventIn, playedOut } from '../systems/support'
import { desk, failure, pass, result, states, withdrawal, withFakeTime } from './desk'

withFakeTime()

const correction = (board) => ({ ...result(board), result: '0-1', expect: { result: '1-0' } })
const besides = (world) => world.sent.map(({ beside }) => beside.length)

test.for(PAIRING_SYSTEMS)('results for two boards of a round come to the same in either order: %s', (system) => {
  const { pick, oneIn } = dice(7)
  const anyResult = (round, { number, result }) => ({
    type: 'set-result',
    round,
    board: number,
    result: oneIn(3) ? null : pick(RESULT_CODES),
    expect: { result: oneIn(8) ? '0-1' : result },
  })
  function outcome(start, commands) {
    let tournament = start
    const answers = new Map()
    for (const command of commands) {
      const { tournament: next, ...answer } = attempt(tournament, command)
      tournament = next ?? tournament
      answers.set(command, answer)
    }
    // A report's notes on corrections are listed in the order of the log.
    return { answers, tournament: { ...tournament, reportNotes: new Set(tournament.reportNotes) } }
  }

  let tournament = playedOut(eventIn(system, 6, { roundCount: 4, postponedGames: true }))
  for (let turn = 0; turn < 150; turn++) {
    const { number: round, boards, matches } = pick(tournament.rounds)
    const one = pick(boards)
    const both = [one, pick(boards.filter((other) => other !== one))].map((board) => anyResult(round, board))
    expect(outcome(tournament, both)).toEqual(outcome(tournament, both.toReversed()))
    const aside = pick([
      { type: 'postpone-game', round, board: one.number },
      ...(oneIn(10) ? matches : []).map(({ number }) => ({ type: 'forfeit-match', round, match: number, by: 'both' })),
    ])
    for (const command of [both[0], aside]) tournament = attemptConfirmed(tournament, command).tournament ?? tournament
  }
})

test('results of different rounds do not, so they go one after the other', async () => {
  const nearlyOver = enterResults(pair(play(eventIn('swiss', 8, { roundCount: 5 }), 2)), ['1-0', '1-0', '1-0'])
  const last = { ...result(4), round: 3 }
  expect(refusalOf(nearlyOver, correction(1))).toBeUndefined()
  expect(refusalOf(attempt(nearlyOver, last).tournament, correction(1)).code).toBe('round-is-closed')

  const world = desk()
  const tab = world.openTab()
  for (const command of [correction(1), last]) tab.post(command)
  await pass()
  expect(besides(world)).toEqual([0, 0])
})

test('ten results a second go out as typed when each takes 480 ms, and at most five at once', async () => {
  const world = desk()
  world.delays = () => [400, 80]
  const tab = world.openTab()
  for (let board = 1; board <= 100; board++) {
    tab.post(result(board))
    expect(world.sent).toHaveLength(board)
    await pass(100)
  }
  for (let board = 101; board <= 120; board++) tab.post(result(board))
  await pass()
  expect([world.stored.length, Math.max(...besides(world))]).toEqual([120, 4])
})

test('a correction waits for its own board only, and any other command for all before it', async () => {
  const world = desk()
  world.delays = ({ board }) => [board === 1 ? 100 : 10, 0]
  const tab = world.openTab()
  for (const command of [result(1), correction(1), result(2), withdrawal, result(3)]) tab.post(command)
  await pass()
  expect(world.stored).toEqual([result(2), result(1), correction(1), withdrawal, result(3)])
})

test('after a failure among several, the notice is about the oldest, and they go again one at a time', async () => {
  const world = desk()
  world.delays = ({ board }) => [100 - 10 * board, 0]
  world.fault = ({ board }) => board !== 2 && failure('server-error')
  const tab = world.openTab()
  for (const board of [1, 2, 3, 4]) tab.post(result(board))
  await pass(100)
  expect([states(tab), tab.holdUp().key]).toEqual([['waiting', 'waiting', 'waiting'], tab.unsent()[0].key])
  world.fault = () => undefined
  await pass()
  expect([world.stored, besides(world), tab.holdUp()]).toEqual([
    [2, 1, 3, 4].map(result),
    [0, 1, 2, 3, 0, 0, 0],
    undefined,
  ])
})

test('the notice stays for as long as any request hangs', async () => {
  const world = desk()
  world.delays = ({ board }) => [board === 1 ? 12_000 : 25_000, 0]
  const tab = world.openTab()
  for (const board of [1, 2]) tab.post(result(board))
  await pass(13_000)
  expect([world.stored, tab.holdUp().cause]).toEqual([[result(1)], 'offline'])
})

test('when the session ends among several, one that was stored all the same is told so', async () => {
  const world = desk()
  world.delays = ({ board }) => [10, board === 2 ? 200 : 0]
  world.fault = ({ board }) => board !== 2 && failure('signed-out')
  const tab = world.openTab()
  const answers = [1, 2, 3].map((board) => tab.post(result(board)))
  await pass()
  expect((await Promise.all(answers)).map(({ error }) => error?.code)).toEqual(['signed-out', undefined, 'signed-out'])
  expect([states(tab), tab.holdUp(), world.sent.length]).toEqual([['waiting', 'waiting'], undefined, 4])
})

const areResultsOfOneRound = (one, other) =>
  one.type === 'set-result' && other.type === one.type && one.round === other.round
const areIndependent = (one, other) => areResultsOfOneRound(one, other) && one.board !== other.board

const WEATHERS = ['healthy', 'offline', 'server-error', 'now-and-then', 'answers-lost', 'slow', 'signed-out']

/** Plays a script at one desk, ends it in good weather, and gives what was typed with what each sender heard. */
async function playOut(script, seed, mayBeRefused) {
  const { pick, oneIn, between } = dice(seed)
  const world = desk()
  const [typed, heard] = [[], new Map()]
  let [tab, second, weather] = [world.openTab(), undefined, 'healthy']
  world.delays = () => [weather === 'slow' && oneIn(3) ? 15_000 : between(1, 400), between(0, 200)]
  world.losesAnswer = () => ['answers-lost', 'now-and-then'].includes(weather) && oneIn(2)
  world.fault = ({ isRefused }) => {
    if (['offline', 'server-error', 'signed-out'].includes(weather)) return failure(weather)
    if (weather === 'now-and-then' && oneIn(3)) return failure('server-error')
    return isRefused && failure('board-changed')
  }
  function type() {
    const other = pick([withdrawal, { type: 'pair-round', round: typed.length }])
    const chosen = oneIn(8) ? other : { ...result(between(1, 9)), round: oneIn(12) ? 2 : 1 }
    const command = { ...chosen, serial: typed.length, isRefused: mayBeRefused && oneIn(6) }
    typed.push(command)
    tab.post(command).then((answer) => heard.set(command, answer.error?.code ?? 'stored'))
  }
  function turnTo(next) {
    const hasSignedIn = weather === 'signed-out' && next !== weather
    weather = next
    if (hasSignedIn) tab.resume()
  }
  for (const [step, wait] of script) {
    if (step === 'type') for (let count = between(1, 4); count > 0; count--) type()
    else if (step === 'reload') tab = tab.close() || world.openTab()
    else if (step === 'second-tab') second ??= world.openTab()
    else turnTo(step)
    await pass(wait)
  }
  turnTo('healthy')
  await pass(200_000)
  vi.clearAllTimers()
  return { world, typed, heard, tabs: second ? [tab, second] : [tab] }
}

function expectOrderKept({ stored, sent }) {
  const swapped = stored.flatMap((one, at) =>
    stored.slice(at + 1).filter((other) => other.serial <= one.serial && !areIndependent(one, other)),
  )
  const isWrong = ({ command, state, beside }) =>
    beside.length > 4 || beside.some((other) => state || !areIndependent(command, other))
  expect([swapped, sent.filter(isWrong)]).toEqual([[], []])
}

const scripts = fc.array(
  fc.tuple(
    fc.constantFrom(...Array(7).fill('type'), 'reload', 'second-tab', 'healthy', ...WEATHERS),
    fc.constantFrom(0, 5, 100, 100, 300, 6_000),
  ),
  { maxLength: 30, size: 'max' },
)
const RUNS = { seed: 2026, numRuns: 400 }

test('through failures, reloads and a second tab, each is stored once, in order where that matters', async () => {
  const property = fc.asyncProperty(scripts, fc.nat(), async (script, seed) => {
    const { world, typed, tabs } = await playOut(script, seed, false)
    expectOrderKept(world)
    expect(world.stored.toSorted((one, other) => one.serial - other.serial)).toEqual(typed)
    expect([...world.items.values(), ...tabs.flatMap((tab) => [...tab.unsent(), tab.holdUp() ?? []].flat())]).toEqual(
      [],
    )
  })
  await fc.assert(property, RUNS)
})

test('with refusals too, what is not stored stays listed, unless its sender was told or typed it anew', async () => {
  const property = fc.asyncProperty(scripts, fc.nat(), async (script, seed) => {
    const { world, typed, heard, tabs } = await playOut(script, seed, true)
    expectOrderKept(world)
    const listed = [...world.items.values()].map(({ command }) => command)
    const isTypedAnew = (command) =>
      typed
        .slice(command.serial + 1)
        .some((later) => areResultsOfOneRound(later, command) && later.board === command.board)
    const isAccountedFor = (command) =>
      world.stored.includes(command)
        ? heard.get(command) !== 'board-changed' && !listed.includes(command)
        : heard.get(command) !== 'stored' &&
          (listed.includes(command) || heard.get(command) === 'board-changed' || isTypedAnew(command))
    expect(typed.filter((command) => !isAccountedFor(command))).toEqual([])
    expect(tabs.flatMap(states).filter((state) => !['refused', 'dependent'].includes(state))).toEqual([])
  })
  await fc.assert(property, RUNS)
})
