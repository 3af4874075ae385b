import { describe, expect, test } from 'vitest'
import { describeLogEntry } from '../../../core/text/log'
import { seatedPlayers } from '../../../core/tournament/boards'
import { pairingOf } from '../../../core/tournament/seating'
import { nameOf } from '../../../core/tournament/update'
import { attempt, idOf, pair, play, refusalOf, run, runConfirmed } from '../support'
import { teamEvent, teamId } from '../teams/support'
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

describe("a captain's line-up", () => {
  const paired = pair(teamEvent(5))
  const [a, e] = ['A', 'E'].map((name) => teamId(paired, name))
  const { white, black } = paired.rounds[0].matches[0]
  const fielding = (tournament, ...names) =>
    run(tournament, {
      type: 'set-line-up',
      round: 1,
      match: 1,
      side: white === a ? 'white' : 'black',
      players: names.map((name) => idOf(paired, name)),
    })
  const lineUpOfA = (tournament) =>
    seatedPlayers(tournament.rounds[0])
      .map((id) => nameOf(tournament, id))
      .filter((name) => name.startsWith('A'))
  const after = (tournament, edits) => edits.reduce((before, edit) => editMatches(before, edit), tournament)
  const discarded = (tournament) => run(tournament, { type: 'discard-hand-edit', round: 1 })
  const handedIn = fielding(paired, 'A2', 'A3')
  const dissolve = { kind: 'dissolve', match: 1 }
  const withTheBye = { kind: 'trade', teams: [a, e] }

  test.each([
    ['taken apart and made again', [dissolve, { kind: 'new-match', white, black }]],
    ['traded with the bye twice', [withTheBye, withTheBye]],
    ['made against another team', [dissolve, { kind: 'new-match', white: e, black: a }]],
  ])('outlasts a match that is %s, and the discard', (_, edits) => {
    const open = after(handedIn, edits)
    expect(lineUpOfA(open)).toEqual(['A2', 'A3'])
    expect(discarded(open)).toEqual(handedIn)
  })

  test('that is handed in during the edit stays when the match is put back', () => {
    const opponents = { kind: 'trade', teams: [white === a ? black : white, e] }
    const open = editMatches(fielding(editMatches(paired, opponents), 'A2', 'A3'), opponents)
    expect(lineUpOfA(discarded(open))).toEqual(['A2', 'A3'])
  })
})
