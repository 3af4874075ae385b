import { describe, expect, test } from 'vitest'
import { commandSchema } from '../../../core/commands'
import { decide } from '../../../core/commands/decide'
import { writeTrf } from '../../../core/formats/trf/write'
import { projection } from '../../../core/public/projection'
import { describeLogEntry } from '../../../core/text/log'
import { describeWarning } from '../../../core/text/warnings'
import { asPrinted, isAsPrinted } from '../../../core/tournament/printed-round'
import { playerOf } from '../../../core/tournament/update'
import { insisting } from '../../../core/waiting/loosening'
import { arrives, edited, editMatches, finished, newBoard, takeOff, trade } from '../hand-edits/support'
import {
  attempt,
  attemptConfirmed,
  CONTEXT,
  enterResults,
  event,
  pair,
  play,
  refusalOf,
  run,
  runConfirmed,
  sheet,
  warningsOf,
} from '../support'
import { teamEvent } from '../teams/support'
import { keep, keepOf, kindsIn, LATER } from './support'

const corrected = (tournament, board = 1) =>
  runConfirmed(tournament, { type: 'set-result', round: 1, board, result: '0-1' })

const withStatus = (tournament, player, status) => run(tournament, { type: 'set-status', player, status })

const settings = (tournament, changes) => runConfirmed(tournament, { type: 'update-settings', changes })

const PUBLIC = { type: 'set-publishing', visibility: 'link', newRounds: 'results' }

const isOnTheWall = (tournament, desk) =>
  desk.rounds.every((round) => isAsPrinted(tournament.rounds[round.number - 1], asPrinted(round)))

test('a round is as printed whatever its results and absences, but not with other colours, numbers or byes', () => {
  const paired = pair(event({ players: 7 }))
  const [round] = paired.rounds
  const printed = asPrinted(round)
  const [first, ...rest] = round.boards
  expect(isAsPrinted(enterResults(paired).rounds[0], printed)).toBe(true)
  expect(isAsPrinted({ ...round, byes: [...round.byes, { player: 'p8', kind: 'half' }] }, printed)).toBe(true)
  expect(isAsPrinted({ ...round, byes: [{ player: 'p7', kind: 'zero' }] }, printed)).toBe(false)
  for (const change of [{ number: 9 }, { white: first.black, black: first.white }]) {
    expect(isAsPrinted({ ...round, boards: [{ ...first, ...change }, ...rest] }, printed)).toBe(false)
  }
})

describe('a round that the server has yet to pair', () => {
  const start = play(run(event(), PUBLIC))
  const desk = pair(start)

  test('is an ordinary round if the engine agrees', () => {
    expect(attempt(start, keepOf(start, desk))).toEqual(attempt(start, { type: 'pair-round', round: 2 }))
  })

  test('gets the printed boards as an alteration, and spectators see only those', () => {
    const server = corrected(start)
    expect(warningsOf(server, keepOf(server, desk))).toEqual(['records-alteration'])
    const kept = keep(server, desk, { reason: 'Play had begun' })
    const round = kept.tournament.rounds[1]
    expect(sheet(pair(server))).toEqual(['Fay-Cai', 'Eva-Hal', 'Dev-Ana', 'Ben-Gus'])
    expect(sheet(kept.tournament)).toEqual(sheet(desk))
    expect(round).toMatchObject({ pairedAt: LATER, handEdit: null, publication: 'results', origin: 'engine' })
    expect(round.alteration).toMatchObject({ checked: true, at: LATER, by: CONTEXT.actor })
    expect(round.reasons).toEqual([{ at: LATER, text: 'Play had begun' }])
    expect(kindsIn(kept)).toEqual(['round-paired', 'boards-kept', 'alteration-recorded', 'round-published'])
    expect(kept.restorePoint).toBe(true)
    expect(kept.tournament.fideModeExit).toBeNull()
    expect(projection(kept.tournament).rounds[1]).toMatchObject({ changed: true, boards: round.boards })
    expect(writeTrf(kept.tournament, 'itdx')).toMatch(/### MPA @ Round 2: 6-3 5-8 4-1 2-7 => \d/)
  })

  test('is paired as a task, and all its warnings come at once', () => {
    const open = pair(event({ postponedGames: true }))
    const onDesk = pair(open, { postponeBlanks: true })
    const server = arrives(open, 'Zoe')
    const command = keepOf(server, onDesk, { postponeBlanks: true })
    expect(decide(server, commandSchema.parse(command), CONTEXT).status).toBe('pending')
    expect(warningsOf(server, command)).toEqual(
      expect.arrayContaining(['blanks-become-postponed', 'provisional-scores', 'records-alteration']),
    )
  })

  test('leaves a late entry out with a zero-point bye', () => {
    const { tournament } = keep(arrives(start, 'Zoe'), desk)
    expect(sheet(tournament)).toEqual([...sheet(desk), 'Zoe zero'])
    expect(tournament.rounds[1].alteration.expected.byes).toHaveLength(1)
  })

  test('seats someone who was withdrawn, with a tick, and they stay withdrawn', () => {
    const server = withStatus(start, 'p8', 'withdrawn')
    expect(refusalOf(server, keepOf(server, desk)).warnings).toContainEqual({ code: 'pairs-a-leaver', name: 'Hal' })
    const { tournament } = keep(server, desk)
    expect(sheet(tournament)).toEqual(sheet(desk))
    expect(playerOf(tournament, 'p8').status).toBe('withdrawn')
  })

  test('counts those as present who were marked absent or away', () => {
    const server = run(withStatus(start, 'p1', 'away'), {
      type: 'set-absence',
      player: 'p2',
      rounds: [2, 3],
      kind: 'zero',
    })
    const { tournament } = keep(server, desk)
    expect(sheet(tournament)).toEqual(sheet(desk))
    expect(playerOf(tournament, 'p1').status).toBe('active')
    expect(playerOf(tournament, 'p2').absences).toEqual([{ round: 3, kind: 'zero' }])
  })

  test('does not ask about pairing numbers', () => {
    const server = run(start, { type: 'edit-player', player: 'p8', changes: { fideRating: 2700 } })
    expect(refusalOf(server, { type: 'pair-round', round: 2 }).code).toBe('numbers-out-of-place')
    expect(keep(server, desk).tournament.rounds[1].alteration).toBeNull()
    expect(playerOf(keep(server, desk, { numbers: 'renumber' }).tournament, 'p8').pairingNumber).toBe(1)
  })

  test('does not ask about bye preferences, nor say that the round has no legal pairing', () => {
    const three = event({ players: 3, roundCount: 3, byePreferences: true })
    const changes = { byePreference: { wish: 'never', rounds: null } }
    const server = run(three, ...three.players.map(({ id }) => ({ type: 'edit-player', player: id, changes })))
    expect(refusalOf(server, { type: 'pair-round', round: 1 }).code).toBe('bye-preferences-block')
    const { tournament } = keep(server, pair(three))
    expect(tournament.rounds[0]).toMatchObject({ origin: 'engine', alteration: null })
    expect(sheet(tournament)).toEqual(sheet(pair(three)))
  })

  test.for([false, true])('is kept where no legal pairing is left (match format: %s)', (matchFormat) => {
    const two = event({ players: 2, roundCount: 2, matchFormat })
    const restriction = { who: { kind: 'players', players: ['p1', 'p2'] }, rounds: { kind: 'all' }, strength: 'rule' }
    const server = runConfirmed(two, { type: 'save-restriction', restriction })
    expect(warningsOf(server, keepOf(server, pair(two), { round: 1 }))).toContain('forbidden-pair')
    const { tournament } = keep(server, pair(two), { round: 1 })
    expect(isOnTheWall(tournament, pair(two))).toBe(true)
    for (const round of tournament.rounds) {
      expect(round).toMatchObject({ origin: 'hand', byes: [], handEdit: null, alteration: { expected: null } })
    }
  })

  test('is compared with the announced boards as it was printed', () => {
    const boards = asPrinted(desk.rounds[1]).boards
    const server = { ...corrected(start), announcements: [{ round: 2, boards, published: false }] }
    expect(keep(server, desk).log.filter(({ kind }) => kind === 'announcement-compared')).toEqual([
      { kind: 'announcement-compared', round: 2, count: 4, broken: [] },
    ])
  })

  test('is refused as pairing it would be', () => {
    const cleared = run(start, { type: 'set-result', round: 1, board: 1, result: null })
    for (const server of [cleared, play(event({ roundCount: 1 })), event()]) {
      expect(refusalOf(server, keepOf(server, desk))).toEqual(refusalOf(server, { type: 'pair-round', round: 2 }))
    }
    expect(refusalOf(start, keepOf(start, desk), { role: 'arbiter' })).toEqual({ code: 'forbidden' })
  })

  test('is refused once a player on its boards is removed, but not one who was absent', () => {
    const nine = run(event({ players: 9 }), { type: 'set-absence', player: 'p9', rounds: [1], kind: 'half' })
    const without = (player) => run(nine, { type: 'remove-player', player })
    expect(refusalOf(without('p1'), keepOf(nine, pair(nine)))).toEqual({ code: 'printed-entrant-is-gone', round: 1 })
    expect(keep(without('p9'), pair(nine)).tournament.rounds[0].byes).toEqual([])
  })

  test('stands for pairing again, which gives a new draft', () => {
    const again = { type: 'pair-again', round: 2 }
    const onDesk = runConfirmed(withStatus(desk, 'p8', 'withdrawn'), again)
    const server = corrected(withStatus(desk, 'p8', 'withdrawn'))
    expect(warningsOf(server, keepOf(server, onDesk, { again: true }))).toContain('round-becomes-a-draft')
    const { tournament } = keep(server, onDesk, { again: true })
    expect(sheet(tournament)).toEqual(sheet(onDesk))
    expect(tournament.rounds[1]).toMatchObject({ pairedAt: LATER, publication: 'draft' })
    expect(tournament.rounds[1].pairedWith).toEqual(runConfirmed(server, again).rounds[1].pairedWith)
  })
})

describe('a round that a colleague has paired', () => {
  const start = run(event(), PUBLIC)
  // Ana-Eva, Fay-Ben, Cai-Gus, Hal-Dev.
  const engine = pair(start)
  const desk = finished(edited(engine, trade('Gus', 'Hal')))

  test('is left alone if it has the printed boards', () => {
    expect(attempt(engine, keepOf(engine, engine))).toMatchObject({ tournament: engine, log: [] })
  })

  test('keeps its time, its level and the results of shared games, and names those that go', () => {
    const server = enterResults(engine, ['1-0', null, '0-1', null])
    const [erasure] = refusalOf(server, keepOf(server, desk)).warnings
    expect(describeWarning(erasure, 'en')).toMatch(/is erased: Cai – Gus 0-1\.$/)
    const { tournament, log } = keep(server, desk)
    expect(sheet(tournament)).toEqual(sheet(desk))
    expect(tournament.rounds[0].boards.map(({ result }) => result)).toEqual(['1-0', null, null, null])
    expect(tournament.rounds[0]).toMatchObject({ pairedAt: CONTEXT.now, publication: 'results' })
    expect(describeLogEntry(log[0], 'en')).toContain('Erased: Cai – Gus 0-1.')
    expect(tournament.rounds[0].alteration).toEqual({ ...desk.rounds[0].alteration, at: LATER })
  })

  test('takes a result along to another board number, which is no alteration', () => {
    const server = enterResults(engine, ['1-0'])
    const command = keepOf(server, engine)
    for (const board of command.rounds[0].boards) board.number = 5 - board.number
    const [round] = run(server, command).rounds
    expect(round.boards.at(-1)).toEqual({ number: 4, white: 'p1', black: 'p5', result: '1-0' })
    expect(round.alteration).toBeNull()
  })

  test('loses the colleague’s alteration if the printed boards are the engine’s', () => {
    expect(keep(desk, engine).tournament.rounds[0].alteration).toBeNull()
  })

  test('is not touched if it was redone, or has a result that the sender has not seen', () => {
    const stale = { code: 'stale' }
    expect(refusalOf(engine, keepOf(start, desk))).toEqual(stale)
    expect(refusalOf(start, keepOf(engine, desk))).toEqual(stale)
    expect(refusalOf(engine, keepOf(engine, desk, { expect: { pairedAt: LATER } }))).toEqual(stale)
    const seen = keepOf(engine, desk, { expect: { pairedAt: CONTEXT.now, results: 1 } })
    expect(attemptConfirmed(enterResults(engine), seen).refusal).toEqual(stale)
  })

  test('is refused during a hand edit and once FIDE mode has closed it; later rounds take a tick', () => {
    const editing = edited(engine, trade('Ana', 'Ben'))
    expect(refusalOf(editing, keepOf(editing, desk))).toEqual({ code: 'hand-edit-open', round: 1 })
    const [second, third] = [pair(play(start)), play(start, 3)]
    expect(warningsOf(second, keepOf(second, desk))).toContain('edits-earlier-round')
    expect(keep(second, desk).tournament.rounds[1]).toBe(second.rounds[1])
    expect(refusalOf(third, keepOf(third, desk))).toEqual({ code: 'round-is-closed', round: 1 })
  })

  test('seats a player whose entry reached the server after the pairing', () => {
    const onDesk = pair(arrives(start, 'Yan', 'Zoe'))
    const { tournament } = keep(arrives(engine, 'Yan', 'Zoe'), onDesk)
    expect(sheet(tournament)).toEqual(sheet(onDesk))
    expect(tournament.players.map(({ firstRound }) => firstRound)).toEqual(Array(10).fill(1))
  })

  test('gives a printed absence only as a hand edit could', () => {
    const absent = (kind) =>
      finished(edited(engine, takeOff('Ana', kind), takeOff('Eva'), { kind: 'delete-board', board: 1 }))
    expect(sheet(keep(engine, absent('half')).tournament)).toContain('Ana half')
    expect(warningsOf(engine, keepOf(engine, absent('full')))).toContain('full-point-bye-is-exceptional')
    const barred = run(engine, { type: 'edit-player', player: 'p1', changes: { halfPointByeAllowed: false } })
    expect(sheet(keep(barred, absent('half')).tournament)).toContain('Ana zero')
    expect(sheet(keep(absent('zero'), finished(edited(absent('full'), trade('Ben', 'Fay')))).tournament)).toContain(
      'Ana zero',
    )
  })

  test('can be edited by hand afterwards', () => {
    const { tournament } = keep(arrives(start, 'Yan', 'Zoe'), engine)
    expect(sheet(finished(edited(tournament, newBoard('Yan', 'Zoe', 5))))).toEqual([...sheet(engine), 'Yan-Zoe'])
  })
})

describe('other formats', () => {
  test('match format keeps both legs, and refuses one alone', () => {
    const start = event({ roundCount: 4, matchFormat: true })
    const server = arrives(start, 'Yan', 'Zoe')
    const { tournament } = keep(server, pair(start), { round: 1 })
    expect(isOnTheWall(tournament, pair(start))).toBe(true)
    expect(tournament.rounds.map(({ alteration }) => alteration.checked)).toEqual([true, true])
    expect(refusalOf(server, keepOf(server, pair(event()))).code).toBe('printed-format-differs')
  })

  test('categories that are paired apart keep their boards under the right category', () => {
    const category = { name: 'Under 2365', maxRating: 2365 }
    const start = settings(run(event(), { type: 'save-category', category }), { pairByCategory: true })
    const server = arrives(start, 'Yan', 'Zoe')
    const command = keepOf(server, pair(start))
    for (const board of command.rounds[0].boards) board.category = 'c99'
    expect(runConfirmed(server, command).rounds[0].boards).toEqual(pair(start).rounds[0].boards)
  })

  describe('a round robin', () => {
    const start = event({ system: 'round-robin', players: 5 })
    const desk = pair(start)

    test('keeps a schedule that was made with other starting numbers, with no false breach', () => {
      const server = run(start, { type: 'edit-player', player: 'p5', changes: { fideRating: 2700 } })
      const warnings = warningsOf(server, keepOf(server, desk, { round: 1 }))
      expect(new Set(warnings)).toEqual(new Set(['differs-from-berger-table', 'records-alteration']))
      expect(isOnTheWall(keep(server, desk, { round: 1 }).tournament, desk)).toBe(true)
    })

    test('pairs the rounds that a colleague’s schedule lacks', () => {
      const server = run(desk, { type: 'unpair-round', round: 5 })
      expect(isOnTheWall(keep(server, desk, { round: 1 }).tournament, desk)).toBe(true)
    })

    test('is refused for another field or another number of rounds', () => {
      const servers = [
        arrives(start, 'Zoe'),
        pair(arrives(start, 'Zoe')),
        arrives(run(start, { type: 'remove-player', player: 'p5' }), 'Zoe'),
        settings(start, { roundRobin: { ...start.settings.roundRobin, cycles: 2 } }),
      ]
      for (const server of servers) {
        expect(refusalOf(server, keepOf(server, desk, { round: 1 }))).toEqual({ code: 'printed-schedule-differs' })
      }
    })
  })

  describe('a team event', () => {
    const start = teamEvent(6)
    const desk = pair(start)
    const [first, second, third] = desk.rounds[0].matches

    test('keeps the matches, and leaves a late team out', () => {
      const server = runConfirmed(start, { type: 'add-teams', teams: [{ name: 'G' }] })
      const { tournament } = keep(server, desk)
      expect(isOnTheWall(tournament, desk)).toBe(true)
      expect(tournament.rounds[0].teamByes).toEqual([{ team: server.teams[6].id, kind: 'zero' }])
      expect(tournament.rounds[0].alteration.expected.byes).toEqual([server.teams[6].id])
    })

    test('keeps a printed line-up, with a tick for a player who has left', () => {
      const server = withStatus(start, start.teams[0].roster[0], 'withdrawn')
      expect(refusalOf(server, keepOf(server, desk)).warnings).toEqual([{ code: 'pairs-a-leaver', name: 'A1' }])
      const { tournament } = keep(server, desk)
      expect(tournament.rounds[0]).toMatchObject({ boards: desk.rounds[0].boards, alteration: null })
    })

    test('keeps the score of a shared match, and names a match that goes', () => {
      const traded = finished(editMatches(desk, { kind: 'trade', teams: [first.black, second.white] }))
      const score = { white: 200, black: 0 }
      const server = run(traded, ...[1, 3].map((match) => ({ type: 'set-match-score', round: 1, match, score })))
      expect(refusalOf(server, keepOf(server, desk)).warnings).toEqual([
        { code: 'keeping-erases-results', games: [{ white: 'A', black: 'E', result: null }] },
      ])
      expect(keep(server, desk).tournament.rounds[0].matches).toEqual([first, second, { ...third, score }])
    })

    test('is refused with a stranger in a line-up, or for another number of boards', () => {
      const command = keepOf(start, desk)
      command.rounds[0].boards[0].white = start.teams[1].roster[2]
      expect(refusalOf(start, command)).toEqual({ code: 'printed-player-left-the-team', name: 'B3', team: 'A' })
      const server = settings(start, { team: { ...start.settings.team, boards: 3, boardColours: 'WBW' } })
      expect(refusalOf(server, keepOf(server, desk)).code).toBe('printed-format-differs')
    })
  })
})

test.for([
  ['a player twice', (round) => (round.boards[0].white = round.boards[1].white)],
  ['a player against themselves', (round) => (round.boards[0].white = round.boards[0].black)],
  ['a seat and a bye', (round) => round.byes.push({ player: 'p1', kind: 'full' })],
  ['a board number twice', (round) => (round.boards[0].number = 2)],
  ['an empty seat', (round) => (round.boards[0].black = null)],
  ['no boards', (round) => (round.boards = [])],
  ['a free round in a Swiss', (round) => (round.byes[0].kind = 'rest')],
  ['a board of a match', (round) => (round.boards[0].match = { number: 1, board: 1 })],
  ['a team’s bye', (round) => round.teamByes.push({ team: 't1', kind: 'full' })],
  ['another round', (round) => (round.number = 2)],
])('printed boards with %s are refused', ([, damage]) => {
  const start = event({ players: 7 })
  for (const server of [start, pair(start)]) {
    const command = keepOf(server, pair(start))
    damage(command.rounds[0])
    expect(refusalOf(server, command)).toEqual({ code: 'printed-boards-are-unsound', round: 1 })
  }
})

test('printed boards cannot bring a result', () => {
  const command = keepOf(event(), pair(event()))
  command.rounds[0].boards[0].result = '1-0'
  expect(commandSchema.safeParse(command).success).toBe(false)
})

test('insisting on starting numbers gives the printed schedule, although a rating has changed', () => {
  const start = event({ system: 'round-robin', players: 5 })
  const numbering = { type: 'set-starting-numbers', method: 'rating', order: start.players.map(({ id }) => id) }
  const server = run(start, { type: 'edit-player', player: 'p5', changes: { fideRating: 2700 } })
  expect(refusalOf(server, numbering)).toEqual({ code: 'stale' })
  expect(isOnTheWall(pair(run(server, insisting(server, numbering))), pair(run(start, numbering)))).toBe(true)
})
