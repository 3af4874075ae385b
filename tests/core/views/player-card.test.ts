import { expect, test } from 'vitest'
import { playerCard } from '../../../core/views/player-card'
import { played } from '../standings/support'

const rated = (...ratings) =>
  Object.fromEntries(ratings.map((fideRating, index) => [['Ana', 'Ben', 'Cai', 'Dev'][index], { fideRating }]))

const THREE_GAMES = [['Ana 1-0 Ben'], ['Cai ½-½ Ana'], ['Ana 0-1 Dev']]

test('after White, Black and a forfeit win with Black, White is due', () => {
  const card = playerCard(played([['Ana 1-0 Ben'], ['Cai 0-1 Ana'], ['Dev 0-1 FF Ana']], { roundCount: 5 }), 'p1')
  expect(card).toMatchObject({ colours: ['white', 'black'], dueColour: 'white' })
  expect(card.ratingChange.games.map((game) => game.round)).toEqual([1, 2])
})

test('the rating change caps a difference at 400 (B.02 8.3)', () => {
  const card = playerCard(played(THREE_GAMES, { players: rated(2000, 1500, 2100, 2003) }), 'p1')
  expect(card.ratingChange).toMatchObject({ k: 20, score: 1.5, expected: 1.78, change: -5.6 })
  expect(card).toMatchObject({ averageOpponent: 1868, performance: 1868 })
})

test('from 2650 the real difference counts', () => {
  const event = played([['Ana 1-0 Ben']], { players: rated(2700, 2000) })
  expect(playerCard(event, 'p1').ratingChange).toMatchObject({ k: 10, expected: 0.99 })
  expect(playerCard(event, 'p2').ratingChange).toMatchObject({ k: 20, expected: 0.08 })
})

test.each([
  ['2008-12-31', 40],
  ['2007', 20],
])('born %s, K is %i in 2026', (birthDate, k) => {
  const event = played([['Ana 1-0 Ben']], { players: { Ana: { birthDate } }, schedule: [{ date: '2026-05-02' }] })
  expect(playerCard(event, 'p1').ratingChange.k).toBe(k)
})

test('a player’s own K factor comes before the guess', () => {
  const event = played([['Ana 1-0 Ben']], { players: { Ana: { fideRating: 2350, kFactor: 10 } } })
  expect(playerCard(event, 'p1').ratingChange.k).toBe(10)
})

test('open games, unrated games and unrated opponents change no rating', () => {
  const rounds = [['Ana postponed Ben'], ['Cai 0-1 U Ana'], ['Ana 1-0 Dev']]
  const card = playerCard(played(rounds, { players: { Dev: { fideRating: null } } }), 'p1')
  expect(card).toMatchObject({ ratingChange: null, averageOpponent: 1800 })
})

test('the card has the place after each round, and stops at the round asked for', () => {
  const event = played(THREE_GAMES, { tieBreaks: [] })
  expect(playerCard(event, 'p4').places).toEqual([2, 3, 2])
  expect(playerCard(event, 'p4', { afterRound: 2 }).places).toEqual([2, 3])
  expect(playerCard(event, 'p9')).toBeNull()
})
