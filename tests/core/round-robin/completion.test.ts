import { expect, test } from 'vitest'
import { type Completion, completeCycle, missingGames } from '../../../core/systems/berger/completion'
import { searchAll } from '../../../core/systems/berger/completion-search'
import { type Game, roundsPerCycle } from '../../../core/systems/berger/table'
import { Timetable } from '../../../core/systems/berger/timetable'
import { shuffled } from '../../../core/tournament/lots'

const games = (text: string) => text.split(' ').map((game) => game.split('-').map(Number) as unknown as Game)

const PETERSEN = games('1-2 2-3 3-4 4-5 1-5 1-6 2-7 3-8 4-9 5-10 6-8 8-10 7-10 7-9 6-9')

function expectTimetable(completion: Completion, wanted: readonly Game[], roundCount: number) {
  if (completion.verdict !== 'possible') throw new Error(`The verdict is ${completion.verdict}`)
  expect(completion.rounds).toHaveLength(roundCount)
  expect(completion.rounds.flat().map(String).sort()).toEqual(wanted.map(String).sort())
  for (const round of completion.rounds) expect(new Set(round.flat()).size).toBe(2 * round.length)
}

/** Full rounds made at random, as an arbiter might, without a thought for what is left. */
function randomRounds(size: number, count: number, seed: number) {
  const played: Game[] = []
  for (let attempt = 0; played.length < count * Math.floor(size / 2) && attempt < 200; attempt++) {
    const round: Game[] = []
    for (const game of shuffled(missingGames(size, played), seed * 1000 + attempt)) {
      if (!round.flat().some((player) => game.includes(player))) round.push(game)
    }
    if (round.length === Math.floor(size / 2)) played.push(...round)
  }
  return { missing: missingGames(size, played), left: roundsPerCycle(size) - played.length / Math.floor(size / 2) }
}

/** The plainest search there is. */
function fits(waiting: readonly Game[], rounds: Game[][]): boolean {
  const [game, ...rest] = waiting
  if (!game) return true
  return rounds.some(
    (round, index) =>
      !round.flat().some((player) => game.includes(player)) && fits(rest, rounds.with(index, [...round, game])),
  )
}

test('a finished cycle needs nothing more', () => {
  expect(completeCycle([], 0)).toEqual({ verdict: 'possible', rounds: [] })
})

test('a game is left with no round to play it in', () => {
  expect(completeCycle(games('1-2'), 0).verdict).toBe('impossible')
})

test('three rounds of six players can leave two triangles, which two rounds cannot hold', () => {
  const missing = missingGames(6, games('1-4 2-5 3-6 1-5 2-6 3-4 1-6 2-4 3-5'))
  expect(completeCycle(missing, 2).verdict).toBe('impossible')
})

test('ten players with three games each are ruled out by search where counting shows nothing', () => {
  expect(completeCycle(PETERSEN, 3).verdict).toBe('impossible')
  expectTimetable(completeCycle(PETERSEN, 4), PETERSEN, 4)
})

test('a spent budget gives no verdict either way', () => {
  expect(completeCycle(PETERSEN, 3, 200).verdict).toBe('undecided')
  expect(completeCycle(PETERSEN, 4, 20).verdict).toBe('undecided')
})

test('small fields get the verdict of a plain search, also from the full search alone', () => {
  const verdicts = new Set<string>()
  for (let seed = 1; seed <= 240; seed++) {
    const size = 5 + (seed % 4)
    const { missing, left } = randomRounds(size, roundsPerCycle(size) - 2 - (seed % 3 === 0 ? 1 : 0), seed)
    const expected = fits(missing, Array(left).fill([])) ? 'possible' : 'impossible'
    expect(completeCycle(missing, left).verdict).toBe(expected)
    expect(searchAll(new Timetable(missing, left), { steps: 1e6 })).toBe(expected)
    verdicts.add(expected)
  }
  expect(verdicts.size).toBe(2)
})

test.each([9, 12, 15, 20, 27, 40])('%i players get a timetable after rounds made at random', (size) => {
  for (const count of [1, 2, Math.floor(size / 3)]) {
    const { missing, left } = randomRounds(size, count, size)
    const rests = Array.from({ length: size }, (_, index) => missing.filter((game) => game.includes(index + 1)).length)
    const completion = completeCycle(missing, left)
    if (Math.max(...rests) > left) expect(completion.verdict).toBe('impossible')
    else expectTimetable(completion, missing, left)
  }
})
