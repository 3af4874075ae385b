import { expect, test } from 'vitest'
import { hallProjection } from '../../../core/public/projection'
import { screensOf } from '../../../web/hall/screens'
import { event, pair, play } from '../support'

const outline = (tournament) =>
  screensOf(hallProjection(tournament), 'en', 2).map(
    ({ kind, columns }) => `${kind} ${columns.map((rows) => rows.length)}`,
  )

test('the hall cycles through names, results and standings, in columns of even length', () => {
  expect(outline(pair(play(event({ players: 33 }))))).toEqual([
    'names 9,8',
    'names 8,8',
    'results 8,8',
    'standings 9,8',
    'standings 8,8',
  ])
})

test('before any result there are no standings, and before round 1 nothing', () => {
  expect(outline(pair(event()))).toEqual(['names 8', 'results 4'])
  expect(outline(event())).toEqual([])
})
