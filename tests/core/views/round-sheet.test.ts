import { describe, expect, test } from 'vitest'
import { withBoard, withRound } from '../../../core/tournament/update'
import { matchLines } from '../../../core/views/match-lines'
import { notPlaying, notPlayingByName } from '../../../core/views/not-playing'
import { roundSheet } from '../../../core/views/round-sheet'
import { played, playedByTeams } from '../standings/support'

const sheetOf = (tournament, round = tournament.rounds.length) => roundSheet(tournament, tournament.rounds[round - 1])

function withBoards(tournament, change) {
  const round = tournament.rounds.at(-1)
  return withRound(tournament, { ...round, boards: round.boards.map(change) })
}

const TWO_ROUNDS = [
  ['Ana 1-0 Ben', 'Cai ½-½ Dev'],
  ['Dev - Ana', 'Ben - Cai'],
]

describe('the points before a round', () => {
  test.each([
    ['swiss', 2, [100, 0, 50, 50]],
    ['swiss', 1, null],
    ['round-robin', 2, null],
    ['keizer', 2, null],
  ])('in a %s, round %i, are %j', (system, round, expected) => {
    const { scores } = sheetOf(played(TWO_ROUNDS, { system }), round)
    expect(scores && [...scores.values()]).toEqual(expected)
  })

  test('stay the same value through a result of this round, and follow a correction of an earlier one', () => {
    const event = played([...TWO_ROUNDS, ['Ana - Cai']])
    const withResult = ({ boards, ...round }, result) =>
      withRound(event, withBoard({ ...round, boards }, { ...boards[0], result }))
    expect(sheetOf(withResult(event.rounds[2], '1-0')).scores).toBe(sheetOf(event).scores)
    expect(sheetOf(withResult(event.rounds[0], '0-1')).scores.get('p1')).toBe(0)
  })
})

test('a hidden empty board is only among all the boards, which the desk shows', () => {
  const hide = (board) =>
    board.number === 1 ? { number: 1, white: null, black: null, result: null, hidden: true } : board
  const { boards, allBoards } = sheetOf(withBoards(played(TWO_ROUNDS), hide))
  expect([boards, allBoards].map((rows) => rows.map(({ label }) => label))).toEqual([['2'], ['1', '2']])
})

test('the desk lists everyone who could get a board, and the wall only those who were expected', () => {
  const players = { Eva: { firstRound: 2 }, Fay: {}, Gus: { status: 'withdrawn' } }
  const sheet = sheetOf(played([['Ana - Ben', 'Cai half', 'Dev pairing-allocated']], { players }))
  const names = (list) => list.map(({ player }) => player.name)
  expect(names(notPlaying(sheet))).toEqual(['Dev', 'Cai', 'Eva', 'Fay'])
  expect(names(notPlayingByName(sheet, 'en'))).toEqual(['Dev', 'Cai', 'Fay'])
})

describe('a team match', () => {
  const open = playedByTeams([['Ash ???? Bay', 'Cob pairing-allocated']])
  const isOfBay = (id) => open.teams[1].roster.includes(id)

  test('has no score before it begins, and one as soon as a team fields nobody', () => {
    expect(sheetOf(open).matches[0]).toMatchObject({ points: null, score: '', running: true })
    const forfeited = (board) =>
      isOfBay(board.black) ? { ...board, black: null, result: '1-0 FF' } : { ...board, white: null, result: '0-1 FF' }
    expect(sheetOf(withBoards(open, forfeited)).matches[0]).toMatchObject({ score: '4-0', running: false })
  })

  test('keeps each player on their team’s side when the colours depart from the pattern', () => {
    const turned = (board) => (board.number === 1 ? { ...board, white: board.black, black: null } : board)
    const sheet = sheetOf(withBoards(open, turned))
    expect(matchLines(sheet, sheet.matches[0]).map(({ colour }) => colour)).toEqual([
      'black',
      'black',
      'white',
      'black',
    ])
  })

  test('leaves the players of a team with a bye that bye as their place', () => {
    expect(sheetOf(open).places.get(open.teams[2].roster[0])).toEqual({ kind: 'bye', bye: 'pairing-allocated' })
  })
})
