import { expect, test } from 'vitest'
import { describeLogEntry } from '../../../core/text'
import { pairingOf } from '../../../core/tournament/hand-edits/seating'
import { attempt, pair, play, refusalOf, run, runConfirmed } from '../support'
import { editMatches, finishOf, league } from './support'

const start = pair(league(['North', 'East', 'South', 'West']))
const [one, other] = start.rounds[0].matches
const traded = editMatches(start, { kind: 'trade', teams: [one.black, other.black] })

test('changed matches are recorded unchecked, by team, and an unfilled board is no obstacle', () => {
  const { tournament, log } = attempt(traded, finishOf(traded, { expect: pairingOf(traded.rounds[0]) }))
  expect(tournament.rounds[0].alteration).toMatchObject({ checked: false, expected: pairingOf(start.rounds[0]) })
  expect(describeLogEntry(log[0], 'en')).toContain(
    'Before: North – South; West – East. Now: North – East; West – South.',
  )
})

test('a discard restores the matches, unless a colleague has changed them further', () => {
  const discard = { type: 'discard-hand-edit', round: 1 }
  expect(run(traded, discard)).toEqual(start)
  expect(refusalOf(traded, { ...discard, expect: pairingOf(start.rounds[0]) }).code).toBe('stale')
})

test('a team round with no legal pairing is made by hand', () => {
  const open = runConfirmed(play(league(['North', 'South'], 2)), { type: 'open-round-by-hand', round: 2 })
  const teams = open.teams.map(({ id }) => id)
  expect(open.rounds[1].teamByes).toEqual(teams.map((team) => ({ team, kind: 'zero' })))
  expect(refusalOf(open, finishOf(open)).code).toBe('round-needs-a-board')
  const made = run(editMatches(open, { kind: 'new-match', white: teams[0], black: teams[1] }), finishOf(open))
  expect(made.rounds[1].alteration.actual.pairs).toEqual([teams])
  expect(run(open, { type: 'discard-hand-edit', round: 2 }).rounds).toHaveLength(1)
})
