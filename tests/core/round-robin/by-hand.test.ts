import { describe, expect, test } from 'vitest'
import { restOfCycle } from '../../../core/systems/round-robin/judge'
import { describeWarning } from '../../../core/text/warnings'
import { pair, refusalOf, run, runConfirmed, sheet, warningsOf } from '../support'
import { roundRobin, sheets } from './support'

const open = (round: number) => ({ type: 'open-round-robin-round', round })
const finish = (round: number) => ({ type: 'finish-hand-edit', round })

function board(round: number, game: string, number = 1) {
  const [white, black] = game.split('-').map((seat) => `p${seat}`)
  return { type: 'edit-round', round, edit: { kind: 'new-board', white, black, board: number } }
}

/** Makes rounds such as `1-4 2-3`, and leaves the last one open. */
function byHand(tournament, ...rounds: string[]) {
  return rounds.reduce((before, games) => {
    const round = before.rounds.length + 1
    const closed = before.rounds.at(-1)?.handEdit ? runConfirmed(before, finish(round - 1)) : before
    const boards = games ? games.split(' ').map((game, index) => board(round, game, index + 1)) : []
    return runConfirmed(closed, open(round), ...boards)
  }, tournament)
}

const sentences = (tournament, command) =>
  refusalOf(tournament, command).warnings.map((warning) => describeWarning(warning, 'en'))

describe('opening a round', () => {
  test('gives the starting numbers and no boards, and discarding takes it away again', () => {
    const opened = run(roundRobin(3), open(1))
    expect([sheet(opened), opened.numbering.origin]).toEqual([['Ana rest', 'Ben rest', 'Cai rest'], 'rating'])
    expect(refusalOf(opened, open(2))).toEqual({ code: 'hand-edit-open', round: 1 })
    expect(run(opened, { type: 'discard-hand-edit', round: 1 }).rounds).toEqual([])
  })

  test('is for the next round of a single table outside match format', () => {
    expect(refusalOf(roundRobin(4), open(2)).code).toBe('round-out-of-order')
    expect(refusalOf(pair(roundRobin(4)), open(4)).code).toBe('schedule-is-complete')
    expect(refusalOf(roundRobin(4, { matchFormat: true }), open(1)).code).toBe('by-hand-needs-one-table')
  })
})

describe('each board', () => {
  test('needs a tick for a second meeting within the cycle, but not in the next cycle', () => {
    expect(sentences(byHand(roundRobin(4), '1-4 2-3', ''), board(2, '4-1'))).toEqual([
      'Dev (4) and Ana (1) also meet in round 1, in the same cycle.',
    ])
    const double = roundRobin(2, { roundRobin: { cycles: 2, swapLastTwoRounds: true } })
    expect(warningsOf(byHand(double, '1-2', ''), board(2, '2-1'))).toEqual([])
  })

  test('needs a tick for a third colour in a row', () => {
    expect(sentences(byHand(roundRobin(4), '1-4 2-3', '1-2 4-3', ''), board(3, '1-3'))).toEqual([
      'Ana (1) has White 3 times running: rounds 1, 2 and 3.',
      'Cai (3) has Black 3 times running: rounds 1, 2 and 3.',
    ])
  })

  test('is never a pairing-allocated bye', () => {
    const edit = { type: 'edit-round', round: 1, edit: { kind: 'allocate-bye', player: 'p1' } }
    expect(refusalOf(byHand(roundRobin(3), ''), edit).code).toBe('no-bye-in-round-robin')
  })
})

describe('finishing', () => {
  test('a round equal to the table’s needs no tick and no record, and the table pairs the rest', () => {
    const finished = run(byHand(roundRobin(5), '3-4 2-5'), finish(1))
    expect(finished.rounds[0].alteration).toBeNull()
    expect(sheets(pair(finished)).slice(1)).toEqual(sheets(pair(roundRobin(5))).slice(1))
  })

  test('a difference is shown in starting numbers, and a tick keeps it', () => {
    const made = byHand(roundRobin(5), '1-2 3-4')
    expect(warningsOf(made, finish(1))).toEqual(['differs-from-berger-table', 'records-alteration'])
    expect(sentences(made, finish(1))[0]).toBe(
      'In starting numbers, the Berger table has 2-5 3-4 1=BYE. This round has 1-2 3-4 5=BYE.',
    )
    const kept = runConfirmed(made, finish(1))
    expect(sheet(kept)).toEqual(['Ana-Ben', 'Cai-Dev', 'Eva rest'])
    expect(kept.rounds[0].alteration).toMatchObject({ checked: true, expected: { byes: ['p1'] } })
    expect(refusalOf(kept, { type: 'pair-round', round: 2 })).toEqual({
      code: 'table-repeats-a-meeting',
      names: ['Ana', 'Ben'],
      round: 1,
    })
  })

  test('those left out get a zero-point bye, and their games no longer fit in the cycle', () => {
    const made = byHand(roundRobin(4), '1-4')
    expect(warningsOf(made, finish(1))).toContain('cycle-cannot-be-completed')
    expect(sheet(runConfirmed(made, finish(1)))).toEqual(['Ana-Dev', 'Ben zero', 'Cai zero'])
  })

  test('full rounds without a rematch can still spoil the cycle', () => {
    const two = ['1-4 2-5 3-6', '5-1 6-2 4-3']
    expect(warningsOf(byHand(roundRobin(6), ...two), finish(2))).not.toContain('cycle-cannot-be-completed')
    expect(warningsOf(byHand(roundRobin(6), ...two, '1-6 2-4 3-5'), finish(3))).toContain('cycle-cannot-be-completed')
  })

  test('a search that runs out of steps is undecided', () => {
    const made = byHand(roundRobin(6), '1-4 2-5 3-6')
    expect(restOfCycle(made, made.rounds[0], 10).verdict).toBe('undecided')
  })

  test('an earlier round is judged against the rounds after it too', () => {
    const trade = (other: string) => ({
      type: 'edit-round',
      round: 1,
      edit: { kind: 'trade-seats', player: 'p2', other },
    })
    const schedule = pair(roundRobin(4))
    expect(warningsOf(runConfirmed(schedule, trade('p4')), finish(1))).toEqual([
      'second-meeting-in-cycle',
      'second-meeting-in-cycle',
      'differs-from-berger-table',
      'cycle-cannot-be-completed',
      'records-alteration',
    ])
    expect(warningsOf(runConfirmed(schedule, trade('p3')), finish(1))).toEqual([
      'differs-from-berger-table',
      'records-alteration',
    ])
  })
})
