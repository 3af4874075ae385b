import { expect, test } from 'vitest'
import { keizerEngine } from '../../../core/systems/keizer/engine'
import { keizerAccount } from '../../../core/systems/keizer/engine/pair'
import { lots } from '../../../core/tournament/lots'
import { finish } from '../../../core/work'
import { pair, play, refusalOf, run, sheet } from '../support'
import { ladder } from './support'

/** A ladder of players 1 to `size`. `games` holds `[one, other, round]`. */
function position(size: number, games: number[][], { byes = [], whites = [], apart = [], ...rest } = {}) {
  const players = Array.from({ length: size }, (_, index) => {
    const own = games.filter((game) => game.slice(0, 2).includes(index + 1))
    const met = Object.fromEntries(own.map(([one, other, round]) => [`p${one + other - index - 1}`, round]))
    return {
      id: `p${index + 1}`,
      place: index + 1,
      total: [0, 1],
      byes: byes[index] ?? 0,
      whites: whites[index] ?? 0,
      met,
    }
  })
  return { round: 9, rematchGap: null, players, apart: apart.map((group) => group.map((n) => `p${n}`)), ...rest }
}

const written = (answer) => answer && [...answer.pairs.map((seats) => seats.join('-')), ...answer.byes].join(' ')
const paired = (input) => written(finish(keizerEngine.pair(input)))

/** The rules as a club reads them: try, and go back on a choice when stuck. */
function byBacktracking({ players, round, rematchGap, apart }) {
  const allowed = (one, other, upTo) =>
    (one.met[other.id] ?? 0) <= upTo && !apart.some((group) => group.includes(one.id) && group.includes(other.id))
  function pairAll([higher, ...below], upTo) {
    if (!higher) return []
    for (const lower of below.filter((other) => allowed(higher, other, upTo))) {
      const rest = pairAll(below.toSpliced(below.indexOf(lower), 1), upTo)
      if (rest) return [higher.whites < lower.whites ? [higher.id, lower.id] : [lower.id, higher.id], ...rest]
    }
    return null
  }
  const candidates = players.length % 2 ? players.toReversed().sort((one, other) => one.byes - other.byes) : [null]
  for (let upTo = rematchGap === null ? 0 : Math.max(0, round - rematchGap - 1); upTo < round; upTo++) {
    for (const bye of candidates) {
      const playing = players.filter((player) => player !== bye)
      const pairs = pairAll(playing, upTo)
      if (pairs) return { pairs, byes: bye ? [bye.id] : [] }
    }
  }
  return null
}

test('the nearest player is passed over when the rest could not be paired, and the account says so', () => {
  const input = position(
    6,
    [
      [1, 2, 1],
      [5, 6, 2],
      [2, 5, 3],
      [2, 6, 4],
    ],
    { whites: [0, 0, 0, 2] },
  )
  expect(paired(input)).toBe('p5-p1 p3-p2 p6-p4')
  expect(finish(keizerAccount(input)).boards[0]).toEqual({
    higher: 'p1',
    lower: 'p5',
    passedOver: [
      { player: 'p2', reason: 'already-met', round: 1 },
      { player: 'p3', reason: 'rest-unpairable' },
      { player: 'p4', reason: 'rest-unpairable' },
    ],
    rematchOf: null,
    white: 'p5',
    whiteBecause: 'lower-place',
  })
})

test('White goes to whoever had it less often', () => {
  expect(paired(position(2, [], { whites: [1, 2] }))).toBe('p1-p2')
})

test('the bye goes to the lowest of those with fewest byes whom the others can do without', () => {
  const input = position(3, [[1, 3, 1]], { byes: [0, 0, 1] })
  expect(finish(keizerAccount(input)).bye).toEqual({ player: 'p1', passedOver: ['p2'] })
})

test('an unavoidable rematch repeats the oldest game', () => {
  const input = position(4, [
    [1, 2, 7],
    [1, 3, 5],
    [1, 4, 3],
  ])
  expect(finish(keizerAccount(input))).toMatchObject({
    repeatsByRule: 0,
    repeatsUpTo: 3,
    boards: [{ lower: 'p4', rematchOf: 3 }, { rematchOf: null }],
  })
})

test('a club can allow a rematch once enough rounds lie between', () => {
  expect(paired(position(4, [[1, 2, 5]], { rematchGap: 3 }))).toBe('p2-p1 p4-p3')
  expect(paired(position(4, [[1, 2, 6]], { rematchGap: 3 }))).toBe('p3-p1 p4-p2')
})

test('a forfeit is no meeting and gives no colour', () => {
  const input = pair(play(ladder(2), 1, '1-0 FF')).rounds[1].pairedWith.fields[0].input
  expect(input.players.map(({ met, whites }) => [met, whites])).toEqual([
    [{}, 0],
    [{}, 0],
  ])
})

test('rules keep players apart and wishes do not; an impossible round is refused', () => {
  const keepApart = (players: string[], strength: string) =>
    run(ladder(4), { type: 'save-restriction', restriction: { who: { kind: 'players', players }, strength } })
  expect(sheet(pair(keepApart(['p1', 'p2'], 'rule')))).toEqual(['Cai-Ana', 'Dev-Ben'])
  expect(sheet(pair(keepApart(['p1', 'p2'], 'strong-wish')))).toEqual(['Ben-Ana', 'Dev-Cai'])
  expect(refusalOf(keepApart(['p1', 'p2', 'p3'], 'rule'), { type: 'pair-round', round: 1 }).code).toBe(
    'no-legal-pairing',
  )
})

test('random positions are paired as backtracking pairs them', () => {
  const draw = lots(2026)
  const kinds = new Set<string>()
  for (let trial = 0; trial < 1500; trial++) {
    const size = 2 + draw(11)
    const two = () => [1 + draw(size), 1 + draw(size)]
    const differ = ([one, other]) => one !== other
    const input = position(
      size,
      Array.from({ length: draw(size * size) }, () => [...two(), 1 + draw(8)]).filter(differ),
      {
        byes: Array.from({ length: size }, () => draw(3)),
        whites: Array.from({ length: size }, () => draw(3)),
        apart: Array.from({ length: draw(2) * draw(3 * size) }, two).filter(differ),
        rematchGap: [null, null, 0, 6][draw(4)],
      },
    )
    expect(paired(input)).toBe(written(byBacktracking(input)))
    const account = finish(keizerAccount(input))
    kinds.add(account ? String(account.repeatsUpTo > account.repeatsByRule) : 'impossible')
  }
  expect(kinds.size).toBe(3)
})

test('a position that costs backtracking billions of tries takes few steps', () => {
  // The last player has met all but the first, which backtracking learns only at the bottom of every branch.
  const input = position(
    60,
    Array.from({ length: 58 }, (_, index) => [index + 2, 60, 1]),
  )
  expect(paired(input)).toMatch(/^p60-p1 p3-p2 /)
  expect([...keizerEngine.pair(input)].reduce((sum, steps) => sum + steps, 0)).toBeLessThan(60 ** 3)
})
