import { describe, expect, test } from 'vitest'
import { waitingFor } from '../../../core/clubs/waiting'
import { provisionalScores } from '../../../core/commands/pairing/notices'
import { doubtsAboutScore, whyNotAScore } from '../../../core/commands/teams/match-score'
import { writePgn } from '../../../core/formats/pgn'
import { writeTrf } from '../../../core/formats/trf/write'
import { RESULT_CODES } from '../../../core/model'
import { phoneView } from '../../../core/phone/view'
import { hallProjection } from '../../../core/public/projection'
import { publicSheet } from '../../../core/public/sheet'
import { describeRefusal } from '../../../core/text/refusals'
import { isPostponed } from '../../../core/tournament/boards'
import { roundInSeat, roundsByPlayer } from '../../../core/tournament/player-rounds'
import { hindranceOf } from '../../../core/tournament/reported-games'
import { withBoard, withRound } from '../../../core/tournament/update'
import { attempt, idOf, pair, refusalOf, run, runConfirmed } from '../support'
import { STEWARD, teamEvent } from './support'

const score = (white, black) => ({ type: 'set-match-score', round: 1, match: 1, score: { white, black } })
const forfeit = (by) => ({ type: 'forfeit-match', round: 1, match: 1, by })

describe('a score alone', () => {
  const fourBoards = pair(teamEvent(2, { rosterSize: 0, team: { boards: 4, boardColours: 'WBWB' } }))

  test('of 0–0 is no drawn match, and 2.3–1 is no score', () => {
    expect([score(0, 0), score(230, 100)].map((each) => describeRefusal(refusalOf(fourBoards, each), 'en'))).toEqual([
      'A score of 0–0 is no drawn match. If nobody played, forfeit the match for both teams.',
      '4 games cannot end 2.3–1: a win is worth 1 and a draw ½.',
    ])
  })

  test('may lack a board that both players forfeited', () => {
    expect(runConfirmed(fourBoards, score(150, 150)).rounds[0].matches[0].score).toEqual({ white: 150, black: 150 })
  })

  test.each([
    [100, 0, ['match-score-falls-short']],
    [200, 100, ['match-score-falls-short']],
    [250, 100, ['match-score-falls-short']],
    [250, 150, []],
    [0, 400, []],
  ])('of %i–%i on four boards takes the ticks %j', (white, black, ticks) => {
    expect(attempt(fourBoards, score(white, black)).refusal?.warnings.map(({ code }) => code) ?? []).toEqual(ticks)
  })

  test('takes no tick for the point that a draw leaves out under 3-1-0', () => {
    const settings = { ...fourBoards.settings, scoring: { ...fourBoards.settings.scoring, win: 300, draw: 100 } }
    expect(doubtsAboutScore(settings, { white: 400, black: 400 })).toEqual([])
    expect(doubtsAboutScore(settings, { white: 900, black: 0 })).toHaveLength(1)
  })

  test.each([
    [100, 50],
    [200, 100],
    [300, 100],
  ])('with %i for a win and %i for a draw is accepted exactly if four results add up to it', (win, draw) => {
    const scoring = { ...fourBoards.settings.scoring, win, draw }
    const games = RESULT_CODES.map((result) =>
      ['white', 'black'].map(
        (colour) => roundInSeat(scoring, { number: 1, white: 'p1', black: 'p2', result }, colour).points,
      ),
    )
    const withGame = (totals) =>
      totals.flatMap(([white, black]) => games.map(([one, other]) => [white + one, black + other]))
    const reachable = new Set([1, 2, 3].reduce(withGame, games).map(String))
    reachable.delete('0,0')
    const steps = Array.from({ length: 131 }, (_, step) => 10 * step)
    const accepted = steps.flatMap((white) =>
      steps
        .filter((black) => !whyNotAScore({ ...fourBoards.settings, scoring }, { white, black }))
        .map((black) => `${white},${black}`),
    )
    expect(new Set(accepted)).toEqual(reachable)
  })
})

describe('the games of a match that is decided as a whole', () => {
  const paired = pair(teamEvent(4, { postponedGames: true }))
  const firstBoard = idOf(paired, 'A1')

  function firstSheet(tournament) {
    const shown = hallProjection(tournament)
    return publicSheet(shown, shown.rounds[0])
  }

  test.each([
    ['forfeit', forfeit('white')],
    ['score', score(150, 50)],
  ])('by a %s are nowhere a game to play', (by, command) => {
    const decided = run(paired, command)
    expect(firstSheet(decided).boards.map(({ label }) => label)).toEqual(['2.1', '2.2'])
    expect(firstSheet(decided).places.get(firstBoard)).toEqual({ kind: 'called-off', by })
    expect(phoneView(decided, STEWARD, 1, []).boards.map(({ label }) => label)).toEqual(['2.1', '2.2'])
    expect(writePgn(decided).match(/(?<=\[Board ")\d/g)).toEqual(['3', '4'])
    expect(roundsByPlayer(decided).get(firstBoard)).toEqual([{ kind: 'bye', bye: 'out', points: 0 }])
  })

  describe.each([
    ['forfeit', forfeit('white'), forfeit(null)],
    ['score', score(150, 50), score(50, 150)],
  ])('by a %s', (_, decision, correction) => {
    const decided = run(pair(teamEvent(2, { postponedGames: true, roundCount: 1 })), decision)
    const [round] = decided.rounds
    const postponed = { by: null, countsAs: '1-0', agreedDate: null }
    const stored = withRound(decided, withBoard(round, { ...round.boards[0], postponed }))

    test('cannot be postponed or written off', () => {
      const game = { round: 1, board: 1 }
      expect(refusalOf(decided, { type: 'postpone-game', ...game })).toEqual({ code: 'match-is-decided', ...game })
      expect(refusalOf(stored, { type: 'write-off-game', ...game }).code).toBe('match-is-decided')
    })

    test('hold nothing up if they were stored as postponed', () => {
      expect(hindranceOf(stored, stored.rounds[0])).toBeNull()
      expect(provisionalScores(stored)).toEqual([])
      expect(waitingFor(stored)).toEqual(waitingFor(decided))
      for (const variant of ['itdx', 'copy', 'engine'])
        expect(writeTrf(stored, variant)).toBe(writeTrf(decided, variant))
      expect(run(stored, correction)).toEqual(run(decided, correction))
    })
  })

  test('stay if they were played, while a postponed one is off', () => {
    const decided = runConfirmed(
      paired,
      { type: 'set-result', round: 1, board: 1, result: '1-0' },
      { type: 'postpone-game', round: 1, board: 2, by: 'white' },
      forfeit('white'),
    )
    expect(firstSheet(decided).boards.map(({ label }) => label)).toEqual(['1.1', '2.1', '2.2'])
    expect(decided.rounds[0].boards.filter(isPostponed)).toEqual([])
  })
})
