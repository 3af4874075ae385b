import { expect, test } from 'vitest'
import { canRepair, proposeRepair } from '../../../core/commands/hand-edits/judges'
import { checkRound } from '../../../core/commands/pairing/check-round'
import { pairedPlayers, pairingAllocatedByes, pairsOf } from '../../../core/tournament/boards'
import { finish } from '../../../core/work'
import { dice } from '../random-commands'
import { attemptConfirmed, enterResults, event, idOf, pair, play, run, runConfirmed, sheet } from '../support'
import { arrives, firstRound } from './support'

const proposal = (tournament, player) => finish(proposeRepair(tournament, tournament.rounds.at(-1), player))

const applied = (tournament, edit) =>
  runConfirmed(tournament, { type: 'edit-round', round: tournament.rounds.length, edit })

const repaired = (tournament, name) => sheet(applied(tournament, proposal(tournament, idOf(tournament, name))))

test('a latecomer plays the player with the bye', () => {
  expect(repaired(arrives(firstRound(), 'Zoe'), 'Zoe')).toEqual(['Ana-Dev', 'Eva-Ben', 'Cai-Fay', 'Gus-Zoe'])
})

test('a latecomer to an even field gets the bye', () => {
  expect(repaired(arrives(pair(event({ players: 2 })), 'Zoe'), 'Zoe')).toEqual(['Ana-Ben', 'Zoe pairing-allocated'])
})

test('the opponent of a no-show stays put and plays the player with the bye', () => {
  expect(repaired(firstRound(), 'Dev')).toEqual(['Ana-Gus', 'Eva-Ben', 'Cai-Fay', 'Dev zero'])
})

test('in an even field that opponent gets the bye, and the board goes', () => {
  expect(repaired(pair(event({ players: 4 })), 'Cai')).toEqual(['Dev-Ben', 'Cai zero', 'Ana pairing-allocated'])
})

function latecomerKeptFromGus() {
  const absent = run(event(), { type: 'set-absence', player: 'p8', rounds: [1], kind: 'zero' })
  const restriction = { who: { kind: 'players', players: ['p7', 'p8'] }, rounds: { kind: 'all' }, strength: 'rule' }
  return pair(runConfirmed(absent, { type: 'save-restriction', restriction }))
}

test('if those two may not meet, the lowest board gives way', () => {
  expect(repaired(latecomerKeptFromGus(), 'Hal').slice(0, 2)).toEqual(['Ana-Dev', 'Eva-Ben'])
})

test('boards with a result stay, even if that leaves no repair', () => {
  const lowestDone = enterResults(latecomerKeptFromGus(), [null, '1-0', '1-0'])
  expect(repaired(lowestDone, 'Hal').slice(1, 3)).toEqual(['Eva-Ben', 'Cai-Fay'])
  expect(canRepair(lowestDone, lowestDone.rounds[0], 'p2')).toBe(false)
  expect(proposal(enterResults(lowestDone), 'p8')).toBeNull()
})

function* everyPairing([first, ...others]) {
  if (first === undefined) return yield []
  for (const other of others) {
    for (const rest of everyPairing(others.filter((id) => id !== other))) yield [[first, other], ...rest]
  }
}

/** By trying every pairing against the check that guards publishing; -1 if none passes. */
function mostBoardsKept(tournament, players) {
  const round = tournament.rounds.at(-1)
  const passes = (boards, byes) =>
    checkRound(tournament, { ...round, boards, byes }).every(({ code }) => code === 'left-out')
  const mayPlay = (white, black) => passes([{ number: 1, white, black, result: null }], [])
  const known = new Map()
  const isLegal = ([one, other]) => {
    const judge = () =>
      other ? mayPlay(one, other) || mayPlay(other, one) : passes([], [{ player: one, kind: 'pairing-allocated' }])
    return known.get(one + other) ?? known.set(one + other, judge()).get(one + other)
  }
  const legal = [...everyPairing(players.length % 2 ? [...players, null] : players)].filter((all) => all.every(isLegal))
  return Math.max(-1, ...legal.map((pairs) => boardsKept(round, pairs)))
}

const boardsKept = (round, pairs) =>
  pairsOf(round).pairs.filter((old) => pairs.some((pair) => old.every((id) => pair.includes(id)))).length

test('in late rounds of small fields it keeps as many boards as any legal pairing does', () => {
  const broken = new Set()
  for (let seed = 1; seed <= 60; seed++) {
    const { between, pick } = dice(seed)
    const size = between(8, 10)
    const before = play(event({ players: size, roundCount: between(6, 7) }), 4, () =>
      pick(['1-0', '0-1', '1/2-1/2', '1-0 FF']),
    )
    const round = { type: 'pair-round', round: 5 }
    const absent = run(before, { type: 'set-absence', player: `p${between(1, size)}`, rounds: [5], kind: 'zero' })
    const { tournament } = attemptConfirmed(absent, round)
    for (const { id } of tournament?.players ?? []) {
      const old = tournament.rounds[4]
      const paired = pairedPlayers(old)
      const players = paired.includes(id) ? paired.filter((other) => other !== id) : [...paired, id]
      const edit = proposal(tournament, id)
      const best = mostBoardsKept(tournament, players)
      expect(edit === null, `seed ${seed}, ${id}`).toBe(best < 0)
      if (!edit) continue
      const after = applied(tournament, edit)
      expect(checkRound(after, after.rounds[4])).toEqual([])
      expect(pairedPlayers(after.rounds[4]).sort()).toEqual(players.sort())
      expect(pairingAllocatedByes(after.rounds[4])).toHaveLength(players.length % 2)
      expect(boardsKept(old, pairsOf(after.rounds[4]).pairs), `seed ${seed}, ${id}`).toBe(best)
      broken.add(old.boards.length - best)
    }
  }
  expect([...broken]).toEqual(expect.arrayContaining([0, 1, 2, 3]))
})
