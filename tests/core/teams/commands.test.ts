import { describe, expect, test } from 'vitest'
import { checkRound } from '../../../core/commands/pairing/check-round'
import { pairingNotices } from '../../../core/commands/pairing/notices'
import { teamRecords } from '../../../core/standings/scores/team-scores'
import { describeMatch } from '../../../core/systems/explaining/matches'
import { teamRoundRobinExplainer } from '../../../core/systems/team-round-robin/explain/explainer'
import { teamSwissExplainer } from '../../../core/systems/team-swiss/explain/explainer'
import { teamNameOf, teamsInOrder } from '../../../core/tournament/teams'
import { attempt, enterResults, idOf, pair, play, refusalOf, run, runConfirmed, sheet, warningsOf } from '../support'
import { teamEvent, teamId } from './support'

function matches(tournament, round = tournament.rounds.length) {
  const name = (id) => teamNameOf(tournament, id)
  const { matches: played, teamByes } = tournament.rounds[round - 1]
  return [
    ...played.map(({ white, black }) => `${name(white)}-${name(black)}`),
    ...teamByes.map(({ team, kind }) => `${name(team)} ${kind}`),
  ]
}

function points(tournament, name) {
  const { matchPoints, gamePoints } = teamRecords(tournament).get(teamId(tournament, name))
  return [matchPoints / 100, gamePoints / 100]
}

const lineUp = (tournament, side, names, round = 1) => ({
  type: 'set-line-up',
  round,
  match: 1,
  side,
  players: names.map((name) => idOf(tournament, name)),
})

describe('entering teams', () => {
  test('they are numbered by the average of their best players, an unrated one counting 1400', () => {
    const teams = [
      { name: 'Unrated', players: [{ name: 'U1', fideRating: 2400 }, { name: 'U2' }] },
      { name: 'Reserve', players: [1000, 1950, 1900].map((fideRating) => ({ name: `R${fideRating}`, fideRating })) },
    ]
    const order = teamsInOrder(run(teamEvent(1), { type: 'add-teams', teams })).map(({ name }) => name)
    expect(order).toEqual(['A', 'Reserve', 'Unrated'])
  })

  test('or by hand, until round 1 is paired; a late team goes behind the field', () => {
    const four = teamEvent(4)
    const byHand = { type: 'number-teams', order: four.teams.map(({ id }) => id).toReversed() }
    const paired = pair(run(four, byHand))
    expect(matches(paired)).toEqual(['D-B', 'A-C'])
    expect(refusalOf(paired, byHand).code).toBe('team-numbers-are-final')
    const late = run(paired, {
      type: 'add-teams',
      teams: [{ name: 'Late', players: [{ name: 'L', fideRating: 2800 }] }],
    })
    expect(late.teams.at(-1).pairingNumber).toBe(5)
  })

  test('a name must be readable', () => {
    expect(() => attempt(teamEvent(1), { type: 'add-teams', teams: [{ name: '\u200b' }] })).toThrow('invisible')
  })

  test('a name is used once, and a player is on one roster', () => {
    const two = teamEvent(2)
    expect(refusalOf(two, { type: 'add-teams', teams: [{ name: 'a' }] })).toEqual({
      code: 'team-name-is-taken',
      name: 'a',
    })
    const poach = { type: 'edit-team', team: teamId(two, 'A'), roster: [idOf(two, 'B1')] }
    expect(refusalOf(two, poach)).toEqual({ code: 'player-has-a-team', name: 'B1', team: 'B' })
  })

  test('FIDE mode locks the rosters, and outside it a change needs a confirmation', () => {
    const begun = pair(teamEvent(2))
    const reserve = { type: 'edit-team', team: teamId(begun, 'A'), newPlayers: [{ name: 'A4' }] }
    expect(refusalOf(begun, reserve).code).toBe('rosters-are-locked')
    expect(refusalOf(begun, { type: 'remove-player', player: idOf(begun, 'A3') }).code).toBe('rosters-are-locked')
    const outside = runConfirmed(begun, { type: 'leave-fide-mode' })
    expect(warningsOf(outside, reserve)).toEqual(['roster-changes-after-start'])
    expect(runConfirmed(outside, reserve).teams[0].roster).toHaveLength(4)
  })

  test('a team that was never paired is removed with its players', () => {
    const three = teamEvent(3)
    const removal = { type: 'remove-team', team: teamId(three, 'B') }
    expect(run(three, removal).players.map(({ name }) => name)).toEqual(['A1', 'A2', 'A3', 'C1', 'C2', 'C3'])
    expect(refusalOf(pair(three), removal).code).toBe('team-was-paired')
  })
})

describe('a team Swiss', () => {
  test('seats the top of each roster, the first-named team with White on the odd boards', () => {
    const paired = pair(teamEvent(5))
    expect(matches(paired)).toEqual(['A-C', 'D-B', 'E pairing-allocated'])
    expect(sheet(paired)).toEqual(['A1-C1', 'C2-A2', 'D1-B1', 'B2-D2'])
    expect(points(paired, 'E')).toEqual([1, 1])
  })

  test('leaves out absent and withdrawn teams', () => {
    const four = teamEvent(4)
    const absence = { type: 'set-team-absence', team: teamId(four, 'A'), rounds: [1], kind: 'half' }
    const two = run(four, absence, { type: 'set-team-status', team: teamId(four, 'D'), status: 'withdrawn' })
    expect(matches(pair(two))).toEqual(['B-C', 'A half'])
  })

  test('under Baku gives the upper half virtual match points', () => {
    const paired = pair(teamEvent(6, { baku: true }))
    expect(Object.values(paired.rounds[0].virtualPoints)).toEqual([200, 200, 200, 200])
    expect(matches(paired)).toEqual(['A-C', 'D-B', 'E-F'])
  })

  test('says why a match was made, from the input that it was paired with', () => {
    const second = pair(enterResults(pair(teamEvent(5)), ['1-0', '0-1', '0-1', '1-0']))
    const corrected = run(second, { type: 'set-result', round: 1, board: 1, result: '0-1' })
    const [round] = corrected.rounds.slice(-1)
    expect(describeMatch(teamSwissExplainer, corrected, round, round.matches[0], 'en').slice(0, 3)).toEqual([
      'The highest teams still to be paired had a score of 2: A; B.',
      'That left these two together.',
      'B has White on board 1: it had had White less often, on balance (C.04.6 4.3.5).',
    ])
  })
})

describe('line-ups', () => {
  test('keep roster order, with the reserve moving up', () => {
    const paired = pair(teamEvent(2))
    expect(sheet(run(paired, lineUp(paired, 'white', ['A3', 'A2'])))).toEqual(['A2-B1', 'B2-A3'])
  })

  test('an unfilled board is forfeited, and the line-up can still change until a game has a result', () => {
    const paired = pair(teamEvent(2))
    const short = run(paired, lineUp(paired, 'black', ['B2']))
    expect(short.rounds[0].boards.map(({ result }) => result)).toEqual([null, '0-1 FF'])
    expect(run(short, lineUp(paired, 'black', ['B1', 'B2'])).rounds).toEqual(paired.rounds)
    const played = enterResults(short, '1/2-1/2')
    expect(points(played, 'A')).toEqual([2, 1.5])
    expect(refusalOf(played, lineUp(paired, 'black', ['B1'])).code).toBe('match-has-results')
  })

  test('take only the team’s own players, one per board', () => {
    const paired = pair(teamEvent(2))
    expect(refusalOf(paired, lineUp(paired, 'white', ['B3'])).code).toBe('not-on-the-roster')
    expect(refusalOf(paired, lineUp(paired, 'white', ['A1', 'A2', 'A3'])).code).toBe('line-up-is-too-long')
  })

  test('a team that is short is named before pairing', () => {
    expect(pairingNotices(teamEvent(4, { rosterSize: 1 }))).toMatchObject([{ code: 'teams-are-short', boards: 2 }])
  })
})

describe('a match as a whole', () => {
  const forfeit = (by) => ({ type: 'forfeit-match', round: 1, match: 1, by })

  test('can be forfeited to either team or neither, and that can be taken back', () => {
    const paired = pair(teamEvent(2))
    expect(['A', 'B'].map((name) => points(run(paired, forfeit('white')), name))).toEqual([
      [0, 0],
      [2, 2],
    ])
    expect(['A', 'B'].map((name) => points(run(paired, forfeit('both')), name))).toEqual([
      [0, 0],
      [0, 0],
    ])
    expect(run(paired, forfeit('both'), forfeit(null))).toEqual(paired)
    expect(matches(pair(run(paired, forfeit('black'))))).toEqual(['A-B'])
  })

  test('a league without rosters records scores, and a match without one holds up the next round', () => {
    const paired = pair(teamEvent(4, { rosterSize: 0 }))
    const score = (match, white, black) => ({ type: 'set-match-score', round: 1, match, score: { white, black } })
    const one = run(paired, score(1, 150, 50))
    expect(refusalOf(one, { type: 'pair-round', round: 2 })).toMatchObject({ code: 'results-missing', boards: [3, 4] })
    expect(refusalOf(one, score(2, 150, 100)).code).toBe('match-score-is-too-high')
    expect(points(pair(run(one, score(2, 100, 100))), 'A')).toEqual([2, 1.5])
  })
})

describe('changing matches by hand', () => {
  const editing = (edit, more = {}) => ({ type: 'edit-matches', round: 1, edit, ...more })
  const trade = (tournament, ...names) =>
    editing({ kind: 'trade', teams: names.map((name) => teamId(tournament, name)) })

  test('teams trade places and take their line-ups along', () => {
    const paired = pair(teamEvent(5))
    const { tournament, restorePoint } = attempt(
      run(paired, lineUp(paired, 'white', ['A2', 'A3'])),
      trade(paired, 'A', 'B'),
    )
    expect(sheet(tournament)).toEqual(['B1-C1', 'C2-B2', 'D1-A2', 'A3-D2'])
    expect(restorePoint).toBe(true)
    expect(matches(run(paired, trade(paired, 'E', 'C')))).toEqual(['A-E', 'D-B', 'C pairing-allocated'])
  })

  test('a rematch or a second bye needs a tick, and another before it is published', () => {
    const second = pair(play(teamEvent(5)))
    const edit = (one, other) => ({ ...trade(second, one, other), round: 2 })
    const [{ white, black }] = second.rounds[0].matches
    const opponent = second.rounds[1].matches.flatMap((match) => {
      if (match.white === white) return match.black
      return match.black === white ? match.white : []
    })[0]
    const rematch = edit(teamNameOf(second, opponent), teamNameOf(second, black))
    const found = (tournament) => checkRound(tournament, tournament.rounds[1]).map(({ code }) => code)
    expect(found(second)).toEqual([])
    expect(warningsOf(second, rematch)).toContain('teams-met-before')
    expect(found(runConfirmed(second, rematch))).toContain('teams-met-before')
    const secondBye = edit('E', teamNameOf(second, second.rounds[1].teamByes[0].team))
    expect(warningsOf(second, secondBye)).toContain('bye-not-allowed')
  })

  test('the check before publishing finds teams that a rule keeps apart, and a team left out', () => {
    const paired = pair(teamEvent(4))
    const who = { kind: 'players', players: [idOf(paired, 'A1'), idOf(paired, 'C3')] }
    const restrictions = [{ id: 'r99', who, strength: 'rule', rounds: { kind: 'all' } }]
    const late = { ...paired.teams[0], id: 't98', name: 'Late', roster: [] }
    const changed = { ...paired, settings: { ...paired.settings, restrictions }, teams: [...paired.teams, late] }
    expect(checkRound(changed, changed.rounds[0])).toMatchObject([
      { code: 'teams-are-kept-apart', white: 'A', black: 'C' },
      { code: 'left-out', name: 'Late' },
    ])
  })

  test('a match is taken apart and another made; erasing results needs a tick', () => {
    const played = play(teamEvent(5))
    const dissolve = editing({ kind: 'dissolve', match: 1 })
    expect(warningsOf(played, dissolve)).toEqual(['erases-match-results'])
    const made = runConfirmed(
      played,
      dissolve,
      editing({ kind: 'new-match', white: teamId(played, 'E'), black: teamId(played, 'A') }),
    )
    expect(matches(made)).toEqual(['E-A', 'D-B', 'C zero'])
    expect(made.rounds[0].boards.map(({ number, result }) => [number, result])).toEqual([
      [1, null],
      [2, null],
      [3, '1-0'],
      [4, '1-0'],
    ])
  })

  test('finishing records the change unchecked, and discarding restores the round', () => {
    const paired = pair(teamEvent(4))
    const edited = run(paired, trade(paired, 'A', 'C'))
    expect(refusalOf(edited, { type: 'pair-round', round: 2 }).code).toBe('hand-edit-open')
    expect(run(edited, { type: 'discard-hand-edit', round: 1 })).toEqual(paired)
    expect(runConfirmed(edited, { type: 'finish-hand-edit', round: 1 }).rounds[0].alteration).toMatchObject({
      checked: false,
      actual: { pairs: [[teamId(paired, 'C'), teamId(paired, 'A')]] },
    })
  })

  test('an edit made against other matches is refused', () => {
    const paired = pair(teamEvent(4))
    expect(refusalOf(paired, { ...trade(paired, 'A', 'B'), expect: { pairs: [], byes: [] } }).code).toBe('stale')
  })
})

describe('a team round robin', () => {
  const schedule = () => pair(teamEvent(3, { system: 'team-round-robin' }))

  test('follows the Berger table, with a free round for each team of an odd field', () => {
    expect([1, 2, 3].map((round) => matches(schedule(), round))).toEqual([
      ['B-C', 'A rest'],
      ['A-B', 'C rest'],
      ['C-A', 'B rest'],
    ])
    const [round] = schedule().rounds
    expect(describeMatch(teamRoundRobinExplainer, schedule(), round, round.matches[0], 'en')[0]).toContain(
      'Round 1 of the Berger table for 3 teams has 2–3',
    )
  })

  test('forfeits a leaver’s open matches at once, to both where the opponent has left too', () => {
    const begun = enterResults(pair(teamEvent(4, { system: 'team-round-robin' })), '1-0', 1)
    const leave = (name) => ({ type: 'set-team-status', team: teamId(begun, name), status: 'withdrawn' })
    const forfeit = { type: 'forfeit-matches', team: teamId(begun, 'A') }
    const { tournament, restorePoint } = attempt(run(begun, leave('A'), leave('B')), forfeit)
    expect([1, 2, 3].map((round) => matches(tournament, round))).toEqual([
      ['A-D', 'B-C'],
      ['D-C', 'A-B'],
      ['B-D', 'C-A'],
    ])
    const forfeits = tournament.rounds.map((round) => round.matches.map(({ forfeitedBy }) => forfeitedBy))
    expect(forfeits).toEqual([
      [null, null],
      [null, 'both'],
      [null, 'black'],
    ])
    expect(restorePoint).toBe(true)
    expect(refusalOf(tournament, forfeit)).toEqual({ code: 'no-open-games', name: 'A' })
  })

  test('swaps rounds with their line-ups, unless a fielded player cannot play then', () => {
    const swap = { type: 'swap-rounds', rounds: [1, 3] }
    expect(matches(run(schedule(), swap), 1)).toEqual(['C-A', 'B rest'])
    const away = run(schedule(), { type: 'set-absence', player: idOf(schedule(), 'A1'), rounds: [1], kind: 'zero' })
    expect(refusalOf(away, swap)).toEqual({ code: 'swap-with-player-missing', name: 'A1', round: 1 })
  })
})
