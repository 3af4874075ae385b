import { describe, expect, test } from 'vitest'
import { phoneView } from '../../../core/phone/view'
import { hallProjection } from '../../../core/public/projection'
import { publicSheet } from '../../../core/public/sheet'
import { enterResults, event, idOf, pair, refusalOf, run, runConfirmed, sheet, warningsOf } from '../support'
import { STEWARD, teamEvent, teamId } from './support'

const leaves = (tournament, name, status = 'withdrawn') =>
  run(tournament, { type: 'set-status', player: idOf(tournament, name), status })

const lineUp = (tournament, names, round = 1) => ({
  type: 'set-line-up',
  round,
  match: 1,
  side: 'white',
  players: names.map((name) => idOf(tournament, name)),
})

const replace = (tournament, name) => ({ type: 'replace-leaver', player: idOf(tournament, name) })

/** Who is marked in round 1, on which the public sheet and a steward's phone must agree. */
function markedIn(tournament) {
  const shown = hallProjection(tournament)
  const onSheet = publicSheet(shown, shown.rounds[0]).boards.flatMap((row) =>
    ['white', 'black'].filter((colour) => row.withdrawn[colour]).map((colour) => row[colour].name),
  )
  const seats = phoneView(tournament, STEWARD, 1, []).boards.flatMap(({ white, black }) => [white, black])
  expect(seats.filter(({ withdrawn }) => withdrawn).map(({ name }) => name)).toEqual(onSheet)
  return onSheet
}

describe('someone who has left', () => {
  test.each([
    ['swiss', event(), 'Ana'],
    ['round-robin', event({ system: 'round-robin', players: 4 }), 'Ana'],
    ['keizer', event({ system: 'keizer' }), 'Ana'],
    ['team-swiss', teamEvent(4), 'A1'],
    ['team-round-robin', teamEvent(4, { system: 'team-round-robin' }), 'A1'],
  ])('is marked in a %s until the game has a result', (_, start, name) => {
    const paired = pair(start)
    expect(markedIn(leaves(paired, name, 'away'))).toEqual([])
    for (const status of ['withdrawn', 'expelled']) expect(markedIn(leaves(paired, name, status))).toEqual([name])
    const { number } = paired.rounds[0].boards.find(({ white, black }) => [white, black].includes(idOf(paired, name)))
    expect(
      markedIn(run(leaves(paired, name), { type: 'set-result', round: 1, board: number, result: '0-1 FF' })),
    ).toEqual([])
  })

  test('with their team is marked too', () => {
    const paired = pair(teamEvent(2))
    const left = run(paired, { type: 'set-team-status', team: teamId(paired, 'B'), status: 'withdrawn' })
    expect(markedIn(left)).toEqual(['B1', 'B2'])
  })

  test.each(['withdrawn', 'expelled'])('as %s is skipped in a new line-up, and fielded only with a tick', (status) => {
    const paired = pair(leaves(teamEvent(2), 'A1', status))
    expect(sheet(paired)).toEqual(['A2-B1', 'B2-A3'])
    expect(refusalOf(paired, lineUp(paired, ['A1', 'A2'])).warnings).toEqual([{ code: 'pairs-a-leaver', name: 'A1' }])
    const fielded = runConfirmed(paired, lineUp(paired, ['A1', 'A2']))
    expect(warningsOf(fielded, lineUp(paired, ['A1', 'A3']))).toEqual([])
  })
})

describe('replacing a leaver', () => {
  const league = (options = {}) => pair(teamEvent(4, { system: 'team-round-robin', ...options }))

  test('moves the others up in the matches that have not begun, and leaves the rest alone', () => {
    const left = leaves(enterResults(league(), ['1-0'], 1), 'A1')
    const replaced = run(left, replace(left, 'A1'))
    expect(replaced.rounds[0]).toBe(left.rounds[0])
    expect(sheet(replaced, 2)).toEqual(['D1-C1', 'C2-D2', 'A2-B1', 'B2-A3'])
    expect(sheet(replaced, 3)).toEqual(['B1-D1', 'D2-B2', 'C1-A2', 'A3-C2'])
    expect(run(replaced, replace(left, 'A1'))).toEqual(replaced)
  })

  test('passes over a reserve who is absent, and someone whom the captain left out', () => {
    const paired = league({ rosterSize: 5 })
    const absence = { type: 'set-absence', player: idOf(paired, 'A4'), rounds: [1], kind: 'zero' }
    const left = leaves(run(paired, lineUp(paired, ['A2', 'A3']), absence), 'A2')
    expect(sheet(run(left, replace(left, 'A2')), 1).slice(0, 2)).toEqual(['A3-D1', 'D2-A5'])
  })

  test('forfeits the last board where there is no reserve', () => {
    const left = leaves(league({ rosterSize: 2 }), 'A1')
    const [, last] = run(left, replace(left, 'A1')).rounds[0].boards
    expect(last).toMatchObject({ white: idOf(left, 'D2'), black: null, result: '1-0 FF' })
  })

  test('is refused for someone who is still playing', () => {
    const paired = league()
    expect(refusalOf(paired, replace(paired, 'A1'))).toEqual({ code: 'player-has-not-left', name: 'A1' })
  })
})
