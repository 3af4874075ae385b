import { describe, expect, test } from 'vitest'
import { writePgn } from '../../../core/formats/pgn'
import { writeTrf } from '../../../core/formats/trf/write'
import { RESULT_CODES } from '../../../core/model'
import { phoneView } from '../../../core/phone/view'
import { hallProjection, projection } from '../../../core/public/projection'
import { describeRefusal } from '../../../core/text/refusals'
import { dice } from '../random-commands'
import { attemptConfirmed, enterResults, event, pair, play, refusalOf, run, runConfirmed } from '../support'
import { randomEdit } from './random-edits'
import { edited, editMatches, editOf, firstRound, league, trade } from './support'

const discard = { type: 'discard-hand-edit', round: 1 }
const publish = { type: 'publish-round', round: 1 }
const result = (board, given) => ({ type: 'set-result', round: 1, board, result: given })
const resultsOf = ({ rounds }) => rounds[0].boards.map((board) => board.result)

const DEPUTY = { role: 'deputy', holder: 'Dana', firstBoard: 1, lastBoard: 99 }
const VIEWS = [
  projection,
  hallProjection,
  (tournament) => phoneView(tournament, DEPUTY, 1, []),
  (tournament) => writePgn(tournament),
  (tournament) => writeTrf(tournament, 'itdx'),
]

/** The commands must have the same outcome with the edit open, and then discarded, as if it had never been made. */
function expectUnaffected(start, open, ...commands) {
  const [meanwhile, plain] = [runConfirmed(open, ...commands), runConfirmed(start, ...commands)]
  expect(meanwhile.rounds[0].handEdit).not.toBeNull()
  for (const view of VIEWS) expect(view(meanwhile)).toEqual(view(plain))
  expect(run(meanwhile, discard)).toEqual(plain)
}

describe.each(['swiss', 'round-robin', 'keizer'])('%s', (system) => {
  const paired = pair(event({ players: 10, roundCount: 9, system, postponedGames: true }))
  const start = runConfirmed(paired, publish, result(2, '1-0'), result(3, '1-0'))
  const { white, black } = start.rounds[0].boards[0]
  const reverse = { type: 'edit-round', round: 1, edit: { kind: 'trade-seats', player: white, other: black } }
  const open = runConfirmed(start, reverse)

  test('a result that is corrected, cleared, entered or postponed on an untouched board stays so', () => {
    const postpone = { type: 'postpone-game', round: 1, board: 5 }
    expectUnaffected(start, open, result(2, '0-1'), result(3, null), result(4, '1/2-1/2'), postpone)
  })

  test('a result on an edited board stays from spectators, and holds up a discard until it is cleared', () => {
    const played = run(open, result(1, '1-0'))
    expect(projection(played)).toEqual(projection(start))
    expect(refusalOf(played, discard)).toEqual({ code: 'too-late-to-discard', round: 1, boards: [1], matches: [] })
    expect(run(played, result(1, null), discard)).toEqual(start)
  })
})

test('the refusal names the boards, and a postponement counts', () => {
  const open = edited(pair(event({ postponedGames: true })), trade('Ana', 'Cai'))
  const played = run(open, result(1, '1-0'), result(2, '1-0'), { type: 'postpone-game', round: 1, board: 3 })
  expect(describeRefusal(refusalOf(played, discard), 'en')).toBe(
    'The edits of round 1 cannot be discarded, because a result or postponement on edited boards 1 and 3 would be ' +
      'lost. Finish the edits to keep it, or clear it first.',
  )
})

test('a result corrected during the session, and then erased by an edit, comes back as corrected', () => {
  const open = edited(enterResults(firstRound(), [null, '1-0']), trade('Ana', 'Dev'))
  const erased = edited(run(open, result(2, '0-1')), trade('Eva', 'Ben'))
  expect(resultsOf(erased)).toEqual([null, null, null])
  expect(resultsOf(hallProjection(erased))).toEqual([null, '0-1', null])
  expect(resultsOf(run(erased, discard))).toEqual([null, '0-1', null])
})

test('a board that is put back as it was has its result again', () => {
  const back = edited(enterResults(firstRound(), ['1-0']), trade('Ana', 'Dev'), trade('Ana', 'Dev'))
  expect(resultsOf(back)).toEqual(['1-0', null, null])
})

test('in an earlier round, the report keeps the note of a real correction and none of a discarded game', () => {
  const start = pair(play(event({ players: 7 })))
  const open = runConfirmed(start, editOf(start, trade('Ana', 'Dev'), { round: 1 }))
  const discarded = runConfirmed(open, result(1, '1-0'), result(1, null), result(2, '0-1'), discard)
  expect(discarded).toEqual(runConfirmed(start, result(2, '0-1')))
  expect(discarded.reportNotes).toHaveLength(1)
})

describe.each(['team-swiss', 'team-round-robin'])('%s', (system) => {
  const start = runConfirmed(pair(league(['North', 'East', 'South', 'West', 'Old', 'New'], 5, system)), publish)
  const [first, second, third] = start.rounds[0].matches
  const reverse = (tournament) => editMatches(tournament, { kind: 'trade', teams: [first.white, first.black] }, 1)
  const open = reverse(start)
  const inMatch = ({ number }, command) => ({ round: 1, match: number, ...command })
  const forfeit = (match) => inMatch(match, { type: 'forfeit-match', by: 'black' })

  test('untouched matches keep their line-ups, results, scores and forfeits', () => {
    const players = start.teams.find(({ id }) => id === second.white).roster.slice(1)
    const lineUp = inMatch(second, { type: 'set-line-up', side: 'white', players })
    const score = inMatch(second, { type: 'set-match-score', score: { white: 300, black: 100 } })
    expectUnaffected(start, open, lineUp, result(5, '1-0'), forfeit(third))
    expectUnaffected(start, open, score)
  })

  test('a result or a forfeit in an edited match holds up a discard, which names the match', () => {
    expect(refusalOf(run(open, result(2, '1-0')), discard)).toMatchObject({ boards: [2], matches: [1] })
    expect(describeRefusal(refusalOf(run(open, forfeit(first)), discard), 'en')).toContain('on edited match 1 ')
  })

  test('a match that is put back as it was has its results again', () => {
    const played = run(start, result(1, '1-0'))
    expect(reverse(reverse(played)).rounds[0].boards).toEqual(played.rounds[0].boards)
    expect(run(reverse(played), discard)).toEqual(played)
  })
})

test('among any edits, each original game ends with the result last given to it', () => {
  const seats = ({ number, white, black }) => `${number} ${white} ${black}`
  let given = 0
  for (let seed = 1; seed <= 60; seed++) {
    const chance = dice(seed)
    let plain = pair(event({ players: 15 }))
    let open = edited(plain, trade('Ana', 'Ben'))
    for (let step = 0; step < 30; step++) {
      const board = chance.pick(open.rounds[0].boards)
      const entry = result(board.number, chance.oneIn(4) ? null : chance.pick(RESULT_CODES))
      if (chance.oneIn(3)) open = attemptConfirmed(open, randomEdit(open, chance)).tournament ?? open
      else if (plain.rounds[0].boards.map(seats).includes(seats(board))) {
        open = run(open, entry)
        plain = run(plain, entry)
        given++
      }
      expect(hallProjection(open), `seed ${seed}, step ${step}`).toEqual(hallProjection(plain))
    }
    expect(run(open, discard), `seed ${seed}`).toEqual(plain)
  }
  expect(given).toBeGreaterThan(300)
})
