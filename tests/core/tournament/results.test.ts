import { describe, expect, test } from 'vitest'
import { commandSchema } from '../../../core/commands'
import { pairingNotices } from '../../../core/commands/pairing/notices'
import { describeLogEntry } from '../../../core/text/log'
import { roundsByPlayer } from '../../../core/tournament/player-rounds'
import { attempt, enterResults, event, pair, play, refusalOf, run, runConfirmed, sheet, warningsOf } from '../support'

const setting = (round, board, result, more = {}) => ({ type: 'set-result', round, board, result, ...more })
const entries = (tournament, ...ids) => ids.map((id) => roundsByPlayer(tournament).get(id)[0])

describe('entering a result', () => {
  test.each([
    ['1-0', 'game', 300, 0, true],
    ['1/2-1/2', 'game', 100, 100, true],
    ['0-1/2', 'game', 0, 100, true],
    ['0-0', 'game', 0, 0, true],
    ['0-1 U', 'game', 0, 300, false],
    ['1-0 FF', 'forfeit', 300, 0, undefined],
    ['0-0 FF', 'forfeit', 0, 0, undefined],
  ])('%s is a %s worth %i and %i under 3-1-0', (result, kind, white, black, rated) => {
    const scoring = { win: 300, draw: 100, loss: 0, pairingAllocatedBye: 300, zeroPointBye: 0, forfeitLoss: 0 }
    const [ana, ben] = entries(run(pair(event({ players: 2, scoring })), setting(1, 1, result)), 'p1', 'p2')
    expect([ana.kind, ana.points, ben.points, ana.rated]).toEqual([kind, white, black, rated])
  })

  test.each(['1-1', '1-1/2'])('%s is no result', (result) => {
    expect(commandSchema.safeParse(setting(1, 1, result)).success).toBe(false)
  })

  test('leaves every other board the same object, and logs old and new', () => {
    const before = run(pair(event()), setting(1, 2, '0-1'))
    const { tournament, log } = attempt(before, setting(1, 2, '1/2-1/2'), { role: 'arbiter' })
    expect(tournament.rounds[0].boards.filter((board) => !before.rounds[0].boards.includes(board))).toHaveLength(1)
    expect(tournament.players).toBe(before.players)
    expect(describeLogEntry(log[0], 'en')).toBe('Round 1, board 2 (Fay – Ben): 0-1 → ½-½.')
  })

  test('is refused when the board is no longer what its sender saw', () => {
    const seen = { expect: { white: 'p1', black: 'p5', result: null } }
    const entered = run(pair(event()), setting(1, 1, '1-0', seen))
    expect(refusalOf(entered, setting(1, 1, '0-1', seen))).toMatchObject({ code: 'board-changed', result: '1-0' })
    expect(refusalOf(entered, setting(1, 2, '0-1', seen)).code).toBe('board-changed')
  })

  test('names a round or board that does not exist', () => {
    expect(refusalOf(pair(event()), setting(2, 1, '1-0'))).toEqual({ code: 'no-such-round', round: 2 })
    expect(refusalOf(pair(event()), setting(1, 5, '1-0'))).toEqual({ code: 'no-such-board', round: 1, board: 5 })
  })

  test('many at once go in together or not at all', () => {
    const results = [1, 9].map((board) => ({ board, result: '1-0' }))
    expect(attempt(pair(event()), { type: 'set-results', round: 1, results })).toEqual({
      status: 'refused',
      refusal: { code: 'no-such-board', round: 1, board: 9 },
    })
  })
})

describe('correcting an earlier result', () => {
  test('leaves the later round standing, counts for the next, and is noted for the report', () => {
    const three = pair(play(event({ players: 12 }), 2, '0-1'))
    const { white, black } = three.rounds[1].boards[0]
    const corrected = run(three, setting(2, 1, null), setting(2, 1, '1-0'))
    expect(corrected.rounds[2]).toBe(three.rounds[2])
    expect(roundsByPlayer(corrected).get(white)[1].points).toBe(100)
    expect(corrected.reportNotes).toEqual([{ kind: 'correction', round: 2, white, black, from: '0-1', to: '1-0' }])
    expect(run(corrected, setting(2, 1, '0-1')).reportNotes).toEqual([])
  })

  test('in FIDE mode reaches back two played rounds; older mistakes are corrected for rating only', () => {
    const fourInPlay = pair(play(event({ players: 12 }), 3))
    const forRating = (round) => ({ type: 'correct-for-rating', round, board: 1, result: '0-1' })
    expect(refusalOf(fourInPlay, setting(2, 1, '0-1'))).toBeUndefined()
    expect(refusalOf(fourInPlay, setting(1, 1, '0-1'))).toEqual({ code: 'round-is-closed', round: 1 })
    expect(refusalOf(fourInPlay, forRating(2)).code).toBe('round-is-still-open')
    expect(run(fourInPlay, forRating(1)).rounds[0].boards[0]).toMatchObject({ result: '1-0', ratingResult: '0-1' })
    expect(refusalOf(runConfirmed(fourInPlay, { type: 'leave-fide-mode' }), setting(1, 1, '0-1'))).toBeUndefined()
  })
})

describe('postponed games', () => {
  const postponing = { type: 'postpone-game', round: 1, board: 1, by: 'black', agreedDate: '2026-05-09' }
  const firstRound = () => pair(event({ players: 12, postponedGames: true }))
  const oneOpen = () => enterResults(run(firstRound(), postponing), ({ number }) => number > 1 && '1-0')

  test('are an option in a Swiss', () => {
    expect(refusalOf(pair(event()), postponing).code).toBe('postponing-is-off')
  })

  test('pair as a draw, after a confirmation that names the players', () => {
    expect(pairingNotices(oneOpen())).toEqual([{ code: 'provisional-scores', names: ['Ana', 'Gus'] }])
    expect(warningsOf(oneOpen(), { type: 'pair-round', round: 2 })).toEqual(['provisional-scores'])
    const drawn = enterResults(firstRound(), ({ number }) => (number > 1 ? '1-0' : '1/2-1/2'))
    expect(sheet(pair(oneOpen()))).toEqual(sheet(pair(drawn)))
  })

  test('take their result at any time, a decisive one after a confirmation', () => {
    const muchLater = play(oneOpen(), 4)
    const played = setting(1, 1, '0-1', { playedOn: '2026-05-09' })
    expect(warningsOf(muchLater, played)).toEqual(['postponed-game-decided'])
    expect(warningsOf(muchLater, setting(1, 1, '1/2-1/2'))).toEqual([])
    const after = runConfirmed(muchLater, played)
    expect(after.rounds[0].boards[0]).toMatchObject({ result: '0-1', playedOn: '2026-05-09' })
    expect([after.reportNotes, after.fideModeExit]).toEqual([[], null])
  })

  test('the last blanks can be recorded as postponed in the step that pairs', () => {
    const twoBlank = enterResults(firstRound(), ({ number }) => number > 2 && '1-0')
    const command = { type: 'pair-round', round: 2, postponeBlanks: true }
    expect(warningsOf(twoBlank, command)).toEqual(['blanks-become-postponed', 'provisional-scores'])
    const paired = runConfirmed(twoBlank, command)
    expect(paired.rounds[0].boards.filter(({ postponed }) => postponed)).toHaveLength(2)
    expect(paired.rounds).toHaveLength(2)
  })

  test('another value than a draw, or writing one off, ends FIDE mode', () => {
    const asWin = runConfirmed(firstRound(), { ...postponing, countsAs: '1-0' })
    expect(entries(asWin, 'p1')[0]).toMatchObject({ state: 'postponed', points: 100 })
    expect(asWin.fideModeExit.cause).toBe('postponed-value')
    const writtenOff = runConfirmed(oneOpen(), { type: 'write-off-game', round: 1, board: 1 })
    expect(writtenOff.fideModeExit.cause).toBe('not-played')
    expect(writtenOff.reportNotes).toEqual([{ kind: 'not-played', round: 1, white: 'p1', black: 'p7' }])
  })

  test('a cancelled postponement is a blank again', () => {
    const blank = run(oneOpen(), { type: 'cancel-postponement', round: 1, board: 1 })
    expect(refusalOf(blank, { type: 'pair-round', round: 2 }).code).toBe('results-missing')
  })
})
