import { describe, expect, test } from 'vitest'
import { copyOfSettings } from '../../core/clubs/copy'
import { createTournament, newTournamentSchema } from '../../core/commands/create'
import { checkReport } from '../../core/commands/reporting/check'
import { reportOfLateGames, reportOfRounds } from '../../core/commands/reporting/report'
import { importFile } from '../../core/formats/import'
import { writeTrf } from '../../core/formats/trf/write'
import { withTypedDatesConfirmed } from '../../core/systems/first-release-dates'
import { describeWarning } from '../../core/text/warnings'
import { changesSinceSent, lateGames } from '../../core/tournament/reported-games'
import { hasConfirmedDate } from '../../core/tournament/round-dates'
import { bytesOf, NOW, player, read } from './formats/support'
import { CONTEXT, enterResults, event, pair, play, refusalOf, runConfirmed, warningsOf } from './support'

const send = (...rounds) => ({ type: 'send-report', rounds })

const WEEKLY = ['2026-05-04', '2026-05-11', '2026-05-18', '2026-05-25', '2026-06-01']
const weekly = (settings) => event({ schedule: WEEKLY.map((date) => ({ date, time: null })), ...settings })

const withOpenGame = (tournament) =>
  runConfirmed(enterResults(pair(tournament), [null, '1-0', '1-0', '1-0']), {
    type: 'postpone-game',
    round: 1,
    board: 1,
    by: 'white',
  })

test('a receipt keeps who, when and a file of just the chosen rounds', () => {
  const [receipt] = runConfirmed(play(weekly(), 3), send(3, 2)).reporting.receipts
  expect(receipt).toMatchObject({ number: 1, at: CONTEXT.now, by: CONTEXT.actor, rounds: [2, 3], format: 'trf26' })
  expect(receipt.games).toHaveLength(8)
  const { settings, rounds } = read(receipt.file).tournament
  expect(settings.schedule.map(({ date }) => date)).toEqual(['2026-05-11', '2026-05-18'])
  expect(rounds.flatMap(({ boards }) => boards)).toHaveLength(8)
  expect(receipt.file).not.toContain('###')
})

test('no game is sent twice, and a sent round cannot be unpaired', () => {
  const sent = runConfirmed(play(event(), 2), send(2))
  expect(refusalOf(sent, send(1, 2))).toEqual({ code: 'round-cannot-be-sent', round: 2, hindrance: 'sent' })
  expect(() => runConfirmed(sent, { type: 'unpair-round', round: 2 })).toThrow(/sent/)
})

test('a round waits for its results, and in FIDE mode for its postponed games', () => {
  expect(refusalOf(pair(event()), send(1)).hindrance).toBe('results-missing')
  expect(refusalOf(withOpenGame(event({ postponedGames: true })), send(1)).hindrance).toBe('game-postponed')
})

test('a later change needs a tick, and shows until it is undone', () => {
  const sent = runConfirmed(play(event()), send(1))
  const change = { type: 'set-result', round: 1, board: 1, result: '0-1' }
  expect(warningsOf(sent, change)).toEqual(['round-was-sent'])
  const changed = runConfirmed(sent, change)
  expect(changesSinceSent(changed)).toEqual([{ round: 1, white: 'p1', black: 'p5', sent: '1-0', now: '0-1' }])
  expect(changesSinceSent(runConfirmed(changed, { ...change, result: '1-0' }))).toEqual([])
})

test('a game played after its round was sent goes once, in a file of its month', () => {
  const open = withOpenGame(runConfirmed(weekly({ postponedGames: true }), { type: 'leave-fide-mode' }))
  const played = runConfirmed(open, send(1), {
    type: 'set-result',
    round: 1,
    board: 1,
    result: '0-1',
    playedOn: '2026-06-09',
  })
  expect(played.reporting.receipts[0].games).toHaveLength(3)
  expect(changesSinceSent(played)).toEqual([])
  expect(refusalOf(played, { type: 'send-late-games', month: '2026-05' }).code).toBe('no-games-to-send')

  const sent = runConfirmed(played, { type: 'send-late-games', month: '2026-06' })
  const { settings, players, rounds } = read(sent.reporting.receipts[1].file).tournament
  expect([settings.name, settings.schedule[0].date]).toEqual(['Club open - late games 2026-06', '2026-06-09'])
  expect(players.map(({ name }) => name)).toEqual(['Ana', 'Eva'])
  expect(rounds[0].boards[0].result).toBe('0-1')
  expect(lateGames(sent)).toEqual([])
})

test('an import sends only once it is declared the one that reports', () => {
  const copy = { ...play(event()), reporting: { reports: false, receipts: [] } }
  expect(refusalOf(copy, send(1)).code).toBe('not-the-reporting-one')
  expect(runConfirmed(copy, { type: 'declare-reporting' }, send(1)).reporting.receipts).toHaveLength(1)
})

const DETAILS = { ...event().settings.details, city: 'Gent', federation: 'BEL', timeControl: '90+30' }

test('the check names what a rating officer will miss, for those with a rated game', () => {
  const players = [
    { name: 'Ana', fideId: '11' },
    { name: 'Ben', fideId: '011' },
    { name: 'Cai', sex: 'm', birthDate: '2010', federation: 'NED' },
    { name: 'Dev', fideId: 'K7' },
    { name: 'Eli', fideId: '0' },
    { name: 'Fay', fideId: '12' },
    { name: 'Gus, who has the bye' },
  ]
  const tournament = play(event({ players, details: DETAILS }))
  const { gaps, withoutId } = checkReport(tournament, reportOfRounds(tournament, tournament.rounds), 'trf26')
  expect(gaps).toEqual(['chief-arbiter'])
  expect(withoutId.map(({ name }) => name)).toEqual(['Ana', 'Ben', 'Cai', 'Dev', 'Eli'])
  expect(warningsOf(tournament, send(1))).toEqual(['report-has-gaps'])
})

const withAllDetails = (settings) =>
  event({
    players: ['Ana', 'Ben', 'Cai', 'Zoë'].map((name, at) => ({ name, fideId: `${at + 1}`, club: 'Gent' })),
    details: { ...DETAILS, chiefArbiter: 'Ada' },
    roundCount: 3,
    ...settings,
  })

const confirm = (...dates) => ({
  type: 'confirm-round-dates',
  dates: dates.map((date, at) => ({ round: at + 1, date })),
})

test('sending asks about what the chosen format loses', () => {
  const scoring = { ...event().settings.scoring, win: 300, draw: 100 }
  const tournament = runConfirmed(play(withAllDetails({ scoring })), confirm(WEEKLY[0]))
  expect(warningsOf(tournament, send(1))).toEqual([])
  expect(refusalOf(tournament, { ...send(1), format: 'trf16' }).warnings).toEqual([
    { code: 'report-has-gaps', count: 1, assumedDates: [], losses: [{ code: 'scoring', scoring }] },
  ])
})

describe('dates that Roundcall filled in', () => {
  const assumed = (tournament) =>
    tournament.settings.schedule.flatMap((_, at) => (hasConfirmedDate(tournament, at + 1) ? [] : at + 1))
  const change = (tournament, changes) => runConfirmed(tournament, { type: 'update-settings', changes })
  const imported = async (text) => (await importFile(bytesOf(text), { now: NOW })).value.tournament

  test('are asked about before sending, until they are confirmed or corrected', () => {
    const tournament = play(withAllDetails(), 2)
    const [warning] = refusalOf(tournament, send(1, 2)).warnings
    expect(warning).toMatchObject({ code: 'report-has-gaps', count: 1, assumedDates: [1, 2] })
    expect(describeWarning(warning, 'en')).toContain('Nobody has confirmed the dates of rounds 1 and 2.')

    const dates = confirm(tournament.settings.schedule[0].date, '2026-06-09')
    expect(warningsOf(tournament, dates)).toEqual([])
    const confirmed = runConfirmed(tournament, dates)
    expect(warningsOf(confirmed, send(1, 2))).toEqual([])
    expect(runConfirmed(confirmed, send(1, 2)).reporting.receipts[0].file).toContain('052 2026/06/09')
    expect(runConfirmed(confirmed, dates)).toBe(confirmed)
    expect(warningsOf(tournament, confirm('2026-06-09', '2026-06-08'))).toEqual(['round-dated-too-early'])
    expect(refusalOf(tournament, confirm(...WEEKLY))).toEqual({ code: 'no-such-round', round: 4 })
  })

  test('are all those of a new tournament or a copy, but for a first day that was given', () => {
    const asked = newTournamentSchema.parse({ name: 'Open', roundCount: 3, firstDay: '2026-09-01' })
    expect(assumed(createTournament(asked, CONTEXT))).toEqual([2, 3])
    expect(assumed(copyOfSettings(weekly(), { name: 'Next' }, CONTEXT))).toEqual([1, 2, 3, 4, 5])
    expect(assumed(copyOfSettings(weekly(), asked, CONTEXT))).toEqual([2, 3, 4, 5])
  })

  test('stay so when a form saves another round’s date, or a time', () => {
    const { schedule } = event().settings
    const edited = schedule.with(4, { date: '2026-07-01', time: null }).with(0, { ...schedule[0], time: '19:30' })
    expect(assumed(change(event(), { schedule: edited }))).toEqual([1, 2, 3, 4])
  })

  test('are gone once somebody has been through the schedule, also if the event starts today', () => {
    const { schedule } = event().settings
    const fromToday = schedule.map((start, at) => (at === 0 ? start : { ...start, date: `2026-07-0${at}` }))
    expect(assumed(change(event(), { schedule: fromToday }))).toEqual([])
    const rapid = schedule.map((start, at) => ({ ...start, time: `1${at}:00` }))
    expect(assumed(change(event(), { schedule: rapid }))).toEqual([])
  })

  test.for([
    ['nothing typed', 'swiss', '01 01 01', '- - -'],
    ['a ladder’s weeks, as they were filled in', 'keizer', '01 08 15', '- - -'],
    ['weeks that were typed', 'swiss', '01 08 15', '01 08 15'],
    ['one later day', 'swiss', '20 20 20', '20 20 20'],
    ['a weekend that began that day', 'swiss', '01 01 02', '01 01 02'],
    ['a round that was passed over', 'swiss', '08 01 22', '08 - 22'],
    ['the first rounds only', 'swiss', '08 15 01', '08 15 -'],
  ])('of the first release are those that nobody typed: %s', ([, system, days, confirmed]) => {
    const schedule = days.split(' ').map((day) => ({ date: `2026-06-${day}`, time: null }))
    const old = { settings: { system, schedule, timeZone: 'Europe/Amsterdam' } }
    const { confirmedDates } = withTypedDatesConfirmed(old, old, '2026-05-31T23:00:00Z')
    expect(confirmedDates.map((date) => date?.slice(8) ?? '-').join(' ')).toBe(confirmed)
  })

  test('come with further rounds, also of a round robin', () => {
    const { schedule } = weekly().settings
    expect(assumed(change(weekly(), { roundCount: 7 }))).toEqual([6, 7])
    expect(assumed(change(change(weekly(), { roundCount: 3 }), { roundCount: 5 }))).toEqual([4, 5])
    const longer = [...schedule, schedule[4], { date: '2026-06-15', time: null }]
    expect(assumed(change(weekly(), { roundCount: 7, schedule: longer }))).toEqual([6])
    expect(assumed(pair(weekly({ system: 'round-robin' })))).toEqual([6, 7])
  })

  test('are those that a file lacks, or that Roundcall’s own file had assumed', async () => {
    const lines = ['042 2026/03/01', '052 2026/03/08', '142 4', player(1), player(2)]
    expect(assumed(await imported(lines.join('\n')))).toEqual([2, 3])
    const cutOff = [...lines.slice(0, 2), player(1, ['2 w 1', '2 b 1']), player(2, ['1 b 0', '1 w 0'])]
    expect(assumed(await imported(cutOff.join('\n')))).toEqual([2])
    expect(assumed(await imported(writeTrf(change(weekly(), { roundCount: 6 }), 'itdx')))).toEqual([6])
  })

  test('include that of a late game for which nobody gave a day', () => {
    const open = withOpenGame(runConfirmed(event({ postponedGames: true }), { type: 'leave-fide-mode' }))
    const checkOf = (playedOn) => {
      const played = runConfirmed(open, send(1), { type: 'set-result', round: 1, board: 1, result: '0-1', playedOn })
      return checkReport(played, reportOfLateGames(played, '2026-05'), 'trf26')
    }
    expect(checkOf(undefined).gaps).toContain('late-game-date')
    expect(checkOf('2026-05-20').gaps).not.toContain('late-game-date')
    expect(checkOf('2026-05-20').assumedDates).toEqual([])
  })
})
