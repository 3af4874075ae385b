import { describe, expect, test } from 'vitest'
import { type ScheduleFormat, scheduledRound, scheduleLength } from '../../../core/systems/berger/schedule'
import { roundsPerCycle } from '../../../core/systems/berger/table'

const format = (changes: Partial<ScheduleFormat> = {}) => ({
  cycles: 1,
  swapLastTwoRounds: false,
  matchFormat: false,
  ...changes,
})

const schedule = (size: number, chosen = format()) =>
  Array.from({ length: scheduleLength(size, chosen) }, (_, index) => scheduledRound(size, chosen, index + 1))

const written = (size: number, chosen = format()) =>
  schedule(size, chosen).map(({ games }) => games.map((game) => game.join('-')).join(' '))

const colours = (rounds: ReturnType<typeof schedule>, player: number) =>
  rounds.map(({ games }) => 'WB'[games.find((game) => game.includes(player))?.indexOf(player) ?? 2] ?? '').join('')

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index + 1)

const ANNEX_1: Record<number, string[]> = {
  2: ['1-2'],
  4: ['1-4 2-3', '4-3 1-2', '2-4 3-1'],
  6: ['1-6 2-5 3-4', '6-4 5-3 1-2', '2-6 3-1 4-5', '6-5 1-4 2-3', '3-6 4-2 5-1'],
  8: [
    '1-8 2-7 3-6 4-5',
    '8-5 6-4 7-3 1-2',
    '2-8 3-1 4-7 5-6',
    '8-6 7-5 1-4 2-3',
    '3-8 4-2 5-1 6-7',
    '8-7 1-6 2-5 3-4',
    '4-8 5-3 6-2 7-1',
  ],
  10: [
    '1-10 2-9 3-8 4-7 5-6',
    '10-6 7-5 8-4 9-3 1-2',
    '2-10 3-1 4-9 5-8 6-7',
    '10-7 8-6 9-5 1-4 2-3',
    '3-10 4-2 5-1 6-9 7-8',
    '10-8 9-7 1-6 2-5 3-4',
    '4-10 5-3 6-2 7-1 8-9',
    '10-9 1-8 2-7 3-6 4-5',
    '5-10 6-4 7-3 8-2 9-1',
  ],
}

test.each([2, 4, 6, 8, 10])('%i players follow the table of C.05 Annex 1', (size) => {
  expect(written(size)).toEqual(ANNEX_1[size])
})

test.each([3, 5, 7, 9])('%i players use the next table without its first board', (size) => {
  expect(written(size)).toEqual(ANNEX_1[size + 1]?.map((round) => round.replace(/^\S+ /, '')))
})

test('a double round robin can swap the last two rounds of its first cycle only', () => {
  expect(written(4, format({ cycles: 2, swapLastTwoRounds: true }))).toEqual([
    '1-4 2-3',
    '2-4 3-1',
    '4-3 1-2',
    '4-1 3-2',
    '3-4 2-1',
    '4-2 1-3',
  ])
})

test('the swap leaves two players, one cycle and three cycles alone', () => {
  expect(written(2, format({ cycles: 2, swapLastTwoRounds: true }))).toEqual(['1-2', '2-1'])
  expect(written(4, format({ swapLastTwoRounds: true }))).toEqual(ANNEX_1[4])
  expect(written(4, format({ cycles: 3, swapLastTwoRounds: true }))).toEqual(written(4, format({ cycles: 3 })))
})

test('match format plays each round of the table twice, with colours reversed', () => {
  const matches = written(4, format({ matchFormat: true, cycles: 2, swapLastTwoRounds: true }))
  expect(matches.slice(0, 8)).toEqual([
    '1-4 2-3',
    '4-1 3-2',
    '4-3 1-2',
    '3-4 2-1',
    '2-4 3-1',
    '4-2 1-3',
    '4-1 3-2',
    '1-4 2-3',
  ])
  expect(matches).toHaveLength(12)
})

describe.each(upTo(40).slice(2))('%i players', (size) => {
  const circle = roundsPerCycle(size)
  const highest = circle + 1
  const cycle = schedule(size)

  test('meet once in every cycle, with the colours of the cycle before reversed', () => {
    const rounds = schedule(size, format({ cycles: 3 }))
    const cycles = [0, 1, 2].map((index) =>
      rounds.slice(index * circle, (index + 1) * circle).flatMap(({ games }) => games),
    )
    for (const games of cycles) {
      expect(games).toHaveLength((size * (size - 1)) / 2)
      expect(new Set(games.map((game) => game.toSorted().join())).size).toBe(games.length)
    }
    expect(cycles[1]).toEqual(cycles[0]?.map((game) => game.toReversed()))
    expect(cycles[2]).toEqual(cycles[0])
  })

  test('each have one game or the free round, and in an odd field rest once', () => {
    const seated = cycle.map(({ games, resting }) => [...games.flat(), ...(resting ? [resting] : [])])
    expect(seated.map((numbers) => numbers.toSorted((a, b) => a - b))).toEqual(cycle.map(() => upTo(size)))
    expect(new Set(cycle.flatMap(({ resting }) => resting ?? [])).size).toBe(size % 2 === 1 ? size : 0)
  })

  test('have the rounds and colours that their numbers give', () => {
    const exceptions = cycle.flatMap(({ games }, index) =>
      games.filter(([white, black]) => {
        const [low, high] = [Math.min(white, black), Math.max(white, black)]
        if (high === highest) return (white === low) !== low <= highest / 2
        return (low + high - 2 - index) % circle !== 0 || (white === low) !== ((low + high) % 2 === 1)
      }),
    )
    expect(exceptions).toEqual([])
  })

  test('have balanced colours, and none three times running', () => {
    for (const player of upTo(size)) {
      const history = colours(cycle, player)
      const surplus = player <= size / 2 ? 1 : -1
      expect(history.replaceAll('B', '').length - history.replaceAll('W', '').length).toBe(size % 2 ? 0 : surplus)
      expect(history).not.toMatch(/WWW|BBB/)
    }
  })

  test('need the swap to avoid a third colour where two cycles join', () => {
    const thrice = (swapLastTwoRounds: boolean) => {
      const rounds = schedule(size, format({ cycles: 2, swapLastTwoRounds }))
      return upTo(size).filter((player) => /WWW|BBB/.test(colours(rounds, player)))
    }
    expect(thrice(false)).toEqual(size % 2 ? [] : [1, size / 2 + 1])
    expect(thrice(true)).toEqual([])
  })
})
