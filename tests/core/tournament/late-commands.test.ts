import { expect, test } from 'vitest'
import { attempt, enterResults, event, pair, refusalOf } from '../support'

const paired = pair(event())
const seen = { pairedAt: paired.rounds[0].pairedAt }

test('an unpairing takes no more results than its sender agreed to lose', () => {
  const withTwo = enterResults(paired, ['1-0', '0-1'])
  const unpair = (results) => ({ type: 'unpair-round', round: 1, expect: { ...seen, results } })
  expect([0, 1, 2, undefined].map((results) => refusalOf(withTwo, unpair(results))?.code)).toEqual([
    'stale',
    'stale',
    undefined,
    undefined,
  ])
})

test('a round is published only as its sender saw it paired', () => {
  const redone = attempt(paired, { type: 'pair-again', round: 1 }, { now: '2026-05-02T09:05:00.000Z' }).tournament
  const publish = { type: 'publish-round', round: 1, expect: seen, confirm: ['tournament-becomes-public'] }
  expect([paired, redone].map((tournament) => refusalOf(tournament, publish)?.code)).toEqual([undefined, 'stale'])
})
