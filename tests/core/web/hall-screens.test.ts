import { expect, test } from 'vitest'
import { hallProjection } from '../../../core/public/projection'
import { screensOf } from '../../../web/hall/screens'
import { event, pair, runConfirmed } from '../support'
import { teamEvent } from '../teams/support'

const linesOf = (tournament, kind: string) =>
  screensOf(hallProjection(tournament), 'en', 2)
    .filter((screen) => screen.kind === kind)
    .flatMap(({ columns }) => columns.flat())
    .map((cells) => cells.map(({ text }) => text).join('|'))

test('the hall marks a withdrawn player on an open board', () => {
  const left = runConfirmed(pair(event({ players: 2 })), { type: 'set-status', player: 'p1', status: 'withdrawn' })
  expect(linesOf(left, 'names')).toEqual(['Ana (withdrawn)|1|Ben', 'Ben|1|Ana (withdrawn)'])
  expect(linesOf(left, 'results')).toEqual(['1|Ana (withdrawn)||Ben'])
})

test('the hall sends nobody to the boards of a forfeited match', () => {
  const paired = pair(teamEvent(2))
  const forfeited = runConfirmed(paired, { type: 'forfeit-match', round: 1, match: 1, by: 'white' })
  const boards = (tournament) => linesOf(tournament, 'names').flatMap((line) => line.split('|')[1] || [])
  expect(boards(paired)).toEqual(['1.1', '1.2', '1.1', '1.2'])
  expect(boards(forfeited)).toEqual([])
})
