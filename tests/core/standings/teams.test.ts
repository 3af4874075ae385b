import { expect, test } from 'vitest'
import { teamRecords } from '../../../core/standings/scores/team-scores'
import { boardResults } from '../../../core/views/board-results'
import { crosstable, formatCell } from '../../../core/views/crosstable'
import { ranking } from '../../../core/views/ranking'
import { order, playedByTeams, rankedBy, tieBreak } from './support'

const firstRound = (event) =>
  [...teamRecords(event).values()].map(({ history: [scored] }) => [
    scored.kind,
    scored.matchPoints / 100,
    scored.gamePoints / 100,
  ])

test.each([
  ['games and a forfeited board', 'Ash 1=0+ Bay', ['game', 2, 2.5], ['game', 0, 1.5]],
  ['a blank board: no match points yet', 'Ash 111? Bay', ['game', 0, 3], ['game', 0, 0]],
  ['every board forfeited', 'Ash ++++ Bay', ['forfeit-win', 2, 4], ['forfeit-loss', 0, 0]],
  ['a forfeit by decision', ['Ash 11?? Bay', { forfeitedBy: 'white' }], ['forfeit-loss', 0, 0], ['forfeit-win', 2, 4]],
  ['a double forfeit', ['Ash ???? Bay', { forfeitedBy: 'both' }], ['forfeit-loss', 0, 0], ['forfeit-loss', 0, 0]],
  ['a score without games', ['Ash ???? Bay', { score: { white: 200, black: 200 } }], ['game', 1, 2], ['game', 1, 2]],
])('a match with %s', (_, match, home, away) => {
  expect(firstRound(playedByTeams([[match]]))).toEqual([home, away])
})

test('the bye is a drawn match unless set, and a win on every board for Article 12', () => {
  const round = [['Ash pairing-allocated']]
  expect(firstRound(playedByTeams(round))).toEqual([['pairing-allocated', 1, 2]])
  const generous = playedByTeams(round, { team: { bye: { matchPoints: 200, gamePoints: 300 } } })
  expect(firstRound(generous)).toEqual([['pairing-allocated', 2, 3]])
  expect(tieBreak(generous, 'BC', 'Ash')).toBe(10)
})

test('a running match makes the standings not final', () => {
  expect(ranking(playedByTeams([['Ash 111? Bay']]))).toMatchObject({ teams: true, notFinal: true })
})

test('with game points first, match points are the secondary score', () => {
  const rounds = [
    ['Ash 1111 Bay', 'Cob 11=0 Dun'],
    ['Ash 00=1 Cob', 'Bay ==== Dun'],
  ]
  const table = rankedBy(playedByTeams(rounds, { team: { primaryScore: 'game-points' } }), ['MPvGP', 'WIN'])
  expect(table.rows.slice(0, 2).map((row) => [row.name, row.points, ...row.values])).toEqual([
    ['Ash', 550, 2, 1],
    ['Cob', 500, 4, 2],
  ])
})

test('board count says nothing between teams on different game points (C.07 12.1)', () => {
  const event = playedByTeams([['Ash 1111 Bay', 'Cob 1110 Dun']])
  expect(order(rankedBy(event, ['BC'])).slice(0, 2)).toEqual(['1 Ash', '1 Cob'])
})

test('extended direct encounter turns to game points when match points separate nobody', () => {
  const event = playedByTeams([['Ash 11=0 Bay'], ['Bay 1111 Ash']])
  expect(order(rankedBy(event, ['DE']))).toEqual(['1 Ash', '1 Bay'])
  expect(order(rankedBy(event, ['EDE']))).toEqual(['1 Bay', '2 Ash'])
})

test.each([
  ['EDE', '1001', ['1 Ash', '1 Bay']],
  ['EDEBT', '1001', ['1 Ash', '2 Bay']],
  ['EDEBB', '1001', ['1 Bay', '2 Ash']],
  ['EDET', '0101', ['1 Bay', '2 Ash']],
  ['EDEB', '0110', ['1 Ash', '2 Bay']],
  ['EDEBT', '=10=', ['1 Ash', '2 Bay']],
])('%s after a match drawn %s', (code, boards, expected) => {
  expect(order(rankedBy(playedByTeams([[`Ash ${boards} Bay`]]), [code]))).toEqual(expected)
})

test('a schedule strength divisor of zero is taken as one', () => {
  const event = playedByTeams([['Ash 111= Bay']])
  expect([tieBreak(event, 'SSSC', 'Bay'), tieBreak(event, 'SSSC/K4', 'Bay')]).toEqual([2.5, 1])
})

test('before the last round the divisor goes by the rounds counted so far', () => {
  expect(tieBreak(playedByTeams([['Ash 111= Bay']], { roundCount: 9 }), 'SSSC', 'Bay')).toBe(2.5)
})

test('a team crosstable has game points in its cells and match points as the score', () => {
  const [first] = crosstable(ranking(playedByTeams([['Ash 11=0 Bay']]))).rows
  expect([formatCell(first.cells[0]), first.points]).toEqual(['2w2½', 200])
})

test('results by board count games over the board, by points and then by fewer games', () => {
  const event = playedByTeams([['Ash 1=+? Bay', 'Cob 1000 Dun'], ['Ash 0=== Dun']])
  const lines = ({ rows }) => rows.map((row) => [row.rank, row.team.name, row.points / 100, row.games, row.percentage])
  expect(lines(boardResults(event)[0])).toEqual([
    [1, 'Cob', 1, 1, 100],
    [2, 'Ash', 1, 2, 50],
    [2, 'Dun', 1, 2, 50],
    [4, 'Bay', 0, 1, 0],
  ])
  expect(boardResults(event, 1)[2].rows.map((row) => row.team.name)).toEqual(['Dun', 'Cob'])
})
