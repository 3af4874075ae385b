import { expect, test } from 'vitest'
import { reportGaps } from '../../core/commands/reporting/check'
import { changesSinceSent, lateGames, reportedGames } from '../../core/tournament/reported-games'
import { read } from './formats/support'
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

test('the check names what a rating officer will miss, for those with a rated game', () => {
  const players = [
    { name: 'Ana', fideId: '11' },
    { name: 'Ben', fideId: '11' },
    { name: 'Cai', sex: 'm', birthDate: '2010', federation: 'NED' },
    { name: 'Dev', fideId: 'K7' },
    { name: 'Eva, who has the bye' },
  ]
  const details = { ...event().settings.details, city: 'Gent', federation: 'BEL', timeControl: '90+30' }
  const tournament = play(event({ players, details }))
  const gaps = reportGaps(tournament, reportedGames(tournament.rounds[0]))
  expect(gaps.map((gap) => [gap.kind, ...(gap.players ?? []).map(({ name }) => name)].join(' '))).toEqual([
    'chief-arbiter',
    'no-fide-id Cai',
    'bad-fide-id Dev',
    'shared-fide-id Ana Ben',
  ])
  expect(warningsOf(tournament, send(1))).toEqual(['report-has-gaps'])
})
