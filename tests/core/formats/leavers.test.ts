import { describe, expect, test } from 'vitest'
import { importFile } from '../../../core/formats/import'
import { writeTrf } from '../../../core/formats/trf/write'
import { isPostponed } from '../../../core/tournament/boards'
import { rankings } from '../../../core/views/ranking'
import { enterResults, event, idOf, pair, play, runConfirmed } from '../support'
import { teamEvent, teamId } from '../teams/support'
import { playedAtRandom, seeds } from './random-events'
import { bytesOf, NOW, player, read, refusal } from './support'

const importOf = (text, options = {}) => importFile(bytesOf(text), { now: NOW, ...options })
const imported = async (text, options = {}) => (await importOf(text, options)).value

const tableOf = (tournament) =>
  rankings(tournament)
    .flatMap(({ rows, expelled }) => [...rows, ...expelled])
    .map(({ rank, name, points, values }) => ({ rank, name, points, values }))

const statuses = (entrants) => entrants.flatMap(({ name, status }) => (status === 'active' ? [] : `${name} ${status}`))

const asked = ({ warnings }) => warnings.filter(({ code }) => /may-have-left|forfeited-to-the-end/.test(code))

const withoutNotes = (tournament) => writeTrf(tournament, 'itdx').replace(/^###.*/gm, '')

const finish = (tournament, rounds) => rounds.reduce((before, round) => enterResults(before, '1-0', round), tournament)

/** Six players. Ben leaves after some rounds, and the rest is played out. */
function benLeaves(played, status = 'withdrawn') {
  const rounds = [1, 2, 3, 4, 5]
  const begun = finish(pair(event({ system: 'round-robin', players: 6 })), rounds.slice(0, played))
  const left = runConfirmed(
    begun,
    { type: 'set-status', player: 'p2', status },
    { type: 'forfeit-games', player: 'p2' },
  )
  return finish(left, rounds)
}

function teamLeaves() {
  const begun = finish(pair(teamEvent(4, { system: 'team-round-robin' })), [1])
  const team = teamId(begun, 'B')
  const left = runConfirmed(
    begun,
    { type: 'set-team-status', team, status: 'withdrawn' },
    { type: 'forfeit-matches', team },
  )
  const open = left.rounds
    .slice(1)
    .flatMap(({ number, matches }) =>
      matches.filter(({ forfeitedBy }) => !forfeitedBy).map((match) => ({ round: number, match: match.number })),
    )
  return runConfirmed(left, ...open.map((at) => ({ type: 'set-match-score', ...at, score: { white: 50, black: 150 } })))
}

describe('our own file', () => {
  test.each([
    ['itdx', 'withdrawn', '### Withdrawn players: 2'],
    ['copy', 'expelled', '### Expelled players: 2'],
  ])('as %s says who is %s, so the standings are the same (C.05 6.6)', async (variant, status, line) => {
    const original = benLeaves(2, status)
    const file = writeTrf(original, variant)
    const again = await imported(file)
    expect(file.split('\r\n')).toContain(line)
    expect(statuses(again.tournament.players)).toEqual([`Ben ${status}`])
    expect(tableOf(again.tournament).at(-1)).toMatchObject({ name: 'Ben', rank: null })
    expect(tableOf(again.tournament)).toEqual(tableOf(original))
    expect(asked(again)).toEqual([])
  })

  test('carries a team that left, a player who left, and scores without games, and writes them once again', async () => {
    const league = teamLeaves()
    const original = runConfirmed(league, { type: 'set-status', player: idOf(league, 'A3'), status: 'expelled' })
    const { tournament, warnings } = await imported(writeTrf(original, 'itdx'))
    expect(statuses([...tournament.teams, ...tournament.players])).toEqual(['B withdrawn', 'A3 expelled'])
    expect(tableOf(tournament)).toEqual(tableOf(original))
    expect(warnings.map(({ code }) => code)).not.toContain('team-points-differ')
    expect(writeTrf(tournament, 'itdx').match(/^###.*/gm)).toEqual(writeTrf(original, 'itdx').match(/^###.*/gm))
  })

  test('does not take a late entrant for a leaver', async () => {
    const late = runConfirmed(play(event(), 2), { type: 'add-players', players: [{ name: 'Zed' }] })
    const file = writeTrf(late, 'itdx')
    expect(asked(await imported(file))).toEqual([])
    expect(statuses((await imported(file, { withdraw: true })).tournament.players)).toEqual([])
  })

  test('leaves no absences behind for someone who is brought back to a Swiss', () => {
    const left = runConfirmed(play(event(), 1), { type: 'set-status', player: 'p2', status: 'withdrawn' })
    expect(read(writeTrf(left, 'itdx')).tournament.players[1]).toMatchObject({ status: 'withdrawn', absences: [] })
  })

  test('is refused if its note names nobody, while a remark in words stays a comment', () => {
    const lines = [player(1, ['2 w 1']), player(2, ['1 b 0'])]
    expect(refusal(...lines, '### Withdrawn players: 2 9')).toEqual({ code: 'unknown-number', line: 3, number: 9 })
    expect(statuses(read(...lines, '### Withdrawn players: 2 were ill').tournament.players)).toEqual([])
  })

  /** A TRF has no categories, a postponed game in it is a draw, and an ITDX file has no bonus points. */
  const fitsAFile = ({ settings, rounds }) =>
    !settings.pairByCategory &&
    !settings.extraPoints?.counted &&
    rounds.length > 0 &&
    rounds.every(
      ({ handEdit, boards }) =>
        !handEdit && boards.filter(isPostponed).every(({ postponed }) => postponed.countsAs === '1/2-1/2'),
    )

  test.each(['round-robin', 'team-round-robin', 'swiss', 'team-swiss'])(
    'gives a random %s its ranks back',
    (system) => {
      const events = seeds(30)
        .map((seed) => playedAtRandom(system, seed))
        .filter(fitsAFile)
      const ranks = (tournament) => tableOf(tournament).map(({ rank, name, points }) => [rank, name, points])
      expect(events.some(({ players }) => players.some(({ status }) => status === 'withdrawn'))).toBe(true)
      for (const tournament of events) {
        expect(ranks(read(writeTrf(tournament, 'itdx')).tournament)).toEqual(ranks(tournament))
      }
    },
  )
})

describe("another program's file", () => {
  const ben = { code: 'forfeited-to-the-end', name: 'Ben', number: 2 }

  test('names whoever forfeited to the end, and whether that was before half-way', async () => {
    const early = await imported(withoutNotes(benLeaves(2)))
    expect(asked(early)).toEqual([{ ...ben, round: 3, beforeHalfWay: true }])
    expect(statuses(early.tournament.players)).toEqual([])
    expect(asked(await imported(withoutNotes(benLeaves(3))))).toEqual([{ ...ben, round: 4, beforeHalfWay: false }])
  })

  test.each([{ withdraw: true }, { leavers: [2] }])('has the right standings with %o', async (options) => {
    for (const original of [benLeaves(2), teamLeaves()]) {
      const again = await imported(writeTrf(original, 'itdx').replace(/^### Withdrawn.*/m, ''), options)
      expect(tableOf(again.tournament)).toEqual(tableOf(original))
      expect(asked(again)).toEqual([])
    }
  })

  test('cannot withdraw a number that nobody has', async () => {
    const { error } = await importOf(withoutNotes(benLeaves(2)), { leavers: [7] })
    expect(error).toEqual({ code: 'unknown-leaver', number: 7 })
  })

  test('does not name someone who forfeited and came back', async () => {
    const paired = pair(event({ system: 'round-robin', players: 6 }))
    const missed = runConfirmed(paired, { type: 'forfeit-games', player: 'p2', rounds: [1, 2] })
    const { warnings } = await imported(withoutNotes(missed))
    expect(warnings.map(({ code }) => code)).not.toContain('games-without-result')
    expect(asked(await imported(withoutNotes(finish(missed, [3, 4, 5]))))).toEqual([])
  })

  test.each([[[5]], [[1, 2]]])('does not name someone who forfeited rounds %j and has open games', async (rounds) => {
    const paired = pair(event({ system: 'round-robin', players: 6 }))
    const missed = runConfirmed(paired, { type: 'forfeit-games', player: 'p2', rounds })
    const again = await imported(withoutNotes(finish(missed, [1])), { withdraw: true })
    expect(statuses(again.tournament.players)).toEqual([])
  })

  test("names a leaver whose later rounds are empty, and not the leaver's opponents", async () => {
    const file = [
      '092 Round robin',
      player(1, ['4 w 1', '2 w 1', '3 b =']),
      player(2, ['3 w 1', '1 b 0', '0000 - Z']),
      player(3, ['2 b 0', '0000 - Z', '1 w =']),
      player(4, ['1 b 0', '0000 - Z', '0000 - Z']),
    ]
    expect(asked(await imported(file.join('\n')))).toMatchObject([{ number: 4, round: 2, beforeHalfWay: true }])
  })

  test('names a team that missed the last round of a Swiss', async () => {
    const five = play(teamEvent(5), 1)
    const left = runConfirmed(five, { type: 'set-team-status', team: teamId(five, 'B'), status: 'withdrawn' })
    const file = writeTrf(play(left, 1), 'itdx').replace(/^(###|240).*/gm, '')
    expect(asked(await imported(file))).toEqual([{ code: 'may-have-left', round: 2, names: ['B'], numbers: [2] }])
    expect(statuses((await imported(file, { withdraw: true })).tournament.teams)).toEqual(['B withdrawn'])
  })
})
