import { expect, test } from 'vitest'
import { systemsThatFit } from '../../../core/formats/import/fitting-systems'
import { writeTrf } from '../../../core/formats/trf/write'
import { PAIRING_SYSTEMS } from '../../../core/model'
import { describeFileRefusal } from '../../../core/text/files'
import { event, pair, play } from '../support'
import { teamEvent } from '../teams/support'
import { bergerRounds, fileOf } from './leagues'
import { codesOf, importOf, read } from './support'

const systemOf = async (text) => (await importOf(text)).value.tournament.settings.system

const bare = (tournament) => writeTrf(tournament, 'trf16').replace(/^(092|132).*\r?\n/gm, '')

test.each([
  ['the tables', 12, { cut: 5 }, []],
  ['the tables after one round', 12, { cut: 1 }, []],
  ['the tables in an odd field', 7, { cut: 2 }, []],
  ['the tables under other numbers', 12, { cut: 5, numbers: 3 }, []],
  ['the tables, although it is called a Swiss', 12, { cut: 5 }, ['092 Swiss-System']],
  ['the tables, although only the rounds so far are counted', 12, { cut: 5 }, ['142 5']],
  ['the planned rounds', 12, { cut: 5, numbers: 3, order: 4 }, ['142 11']],
  ['return games', 4, { cut: 4, cycles: 2, numbers: 2 }, []],
])('a round robin that is cut off is recognised by %s', async (_, size, { cut, ...how }, head) => {
  const whole = bergerRounds(size, how)
  for (const teams of [false, true]) {
    const { tournament, warnings } = (await importOf(fileOf(size, whole.slice(0, cut), { teams, head }))).value
    const { system, roundCount } = tournament.settings
    expect([system, roundCount]).toEqual([teams ? 'team-round-robin' : 'round-robin', whole.length])
    expect(codesOf({ warnings })).not.toContain('team-byes-assumed')
    expect(warnings.find(({ code }) => code === 'tie-breaks-assumed').tieBreaks).toEqual(tournament.settings.tieBreaks)
    expect(pair(tournament).rounds).toHaveLength(whole.length)
  }
})

test('the last day of a league that is cut off is that of its last round', async () => {
  const text = fileOf(8, bergerRounds(8).slice(0, 3), { head: ['042 2026/01/10', '052 2026/06/20'] })
  const { confirmedDates } = (await importOf(text)).value.tournament
  expect(confirmedDates).toEqual(['2026-01-10', null, null, null, null, null, '2026-06-20'])
})

test('a Swiss that names no system stays one, also with as many rounds as a round robin has', async () => {
  for (const players of [4, 5, 6, 8, 9]) {
    for (const rounds of [1, 2, 3]) {
      const text = bare(play(event({ players }), rounds))
      expect(await systemOf(`142 ${players - 1 + (players % 2)}\n${text}`)).toBe('swiss')
    }
  }
  expect(await systemOf(bare(play(teamEvent(5), 3)))).toBe('team-swiss')
  expect(await systemOf(fileOf(8, bergerRounds(8).slice(0, 3), { head: ['192 FIDE_DUTCH'] }))).toBe('swiss')
})

test.each([false, true])('another system gives what the file would if it named that one (teams: %s)', async (teams) => {
  const rounds = bergerRounds(7, { numbers: 3, order: 4 }).slice(0, 2)
  const file = (code) => fileOf(7, rounds, { teams, head: [`192 ${code}`, '142 7'] })
  const [swiss, robin] = teams ? ['FIDE_TEAM', 'FIDE_TEAM_ROUNDROBIN'] : ['FIDE_DUTCH', 'FIDE_ROUNDROBIN']
  const unordered = ({ tournament }) => ({
    ...tournament,
    drawnColour: null,
    settings: { ...tournament.settings, initialColour: null },
    rounds: tournament.rounds.map((round) => ({ ...round, boards: round.boards.map(({ white }) => white).sort() })),
  })
  for (const [from, to] of [
    [swiss, robin],
    [robin, swiss],
  ]) {
    const named = (await importOf(file(to))).value
    const changed = (await importOf(file(from), { system: named.tournament.settings.system })).value
    expect(unordered(changed)).toEqual(unordered(named))
    expect(codesOf(changed).sort()).toEqual(codesOf(named).sort())
    expect(pair(changed.tournament).rounds.length).toBeGreaterThan(2)
  }
})

test('a ladder and a Swiss can become each other, with their own tie-breaks and standing in FIDE mode', async () => {
  const ladder = (await importOf(writeTrf(play(event(), 2), 'itdx'), { system: 'keizer' })).value
  expect(ladder.tournament).toMatchObject({ settings: { tieBreaks: [] }, fideModeExit: { cause: 'keizer' } })
  expect(codesOf(ladder)).toEqual(['keizer-simplified'])
  const { tournament } = (await importOf(writeTrf(pair(ladder.tournament), 'itdx'), { system: 'swiss' })).value
  expect(tournament).toMatchObject({ settings: { tieBreaks: event().settings.tieBreaks }, fideModeExit: null })
})

const [FIRST, SECOND] = bergerRounds(8)

test.each([
  ['team-swiss', fileOf(8, [FIRST]), 'it has no matches between teams'],
  ['swiss', fileOf(8, [FIRST], { teams: true }), 'its games are matches between teams'],
  ['round-robin', fileOf(120, []), 'the field is too large'],
  ['swiss', fileOf(4, bergerRounds(4, { cycles: 2 }), { head: ['092 Round robin'] }), 'a second time in round 4'],
  ['round-robin', fileOf(8, [FIRST, SECOND, FIRST]), 'Player 1 – Player 8 comes a second time in round 3'],
])('%s is refused where the games cannot fit it (%#)', async (system, text, reason) => {
  const { error } = await importOf(text, { system })
  expect(error.code).toBe('system-does-not-fit')
  expect(describeFileRefusal(error, 'en')).toContain(reason)
  expect(systemsThatFit(read(text).tournament)).not.toContain(system)
})

test('a file with teams and no games yet fits any system', async () => {
  const text = fileOf(4, [], { teams: true })
  expect(systemsThatFit(read(text).tournament)).toEqual([...PAIRING_SYSTEMS])
  expect(pair((await importOf(text, { system: 'team-round-robin' })).value.tournament).rounds).toHaveLength(3)
})
