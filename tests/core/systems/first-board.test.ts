import { describe, expect, test } from 'vitest'
import { newBoardFor } from '../../../core/commands/hand-edits/new-board'
import { asRestored } from '../../../core/commands/restore'
import { readBackup, writeBackup } from '../../../core/formats/backup'
import { writePgn } from '../../../core/formats/pgn'
import { writeTrf } from '../../../core/formats/trf/write'
import { PAIRING_SYSTEMS } from '../../../core/model'
import { atItsBoard } from '../../../core/phone/enter'
import { phoneView } from '../../../core/phone/view'
import { projection } from '../../../core/public/projection'
import { announce } from '../../../core/systems/dutch/preview/announce'
import { doubtsAbout } from '../../../core/systems/dutch/preview/basis'
import { fixedBoardsOf } from '../../../core/systems/dutch/preview/classify'
import { boardRangeOf, overlappingSections, runningBoards } from '../../../core/tournament/board-numbers'
import { asPrinted } from '../../../core/tournament/printed-round'
import { roundSheet } from '../../../core/views/round-sheet'
import { decideAgain } from '../../../core/waiting/decide-again'
import { effectOf } from '../../../core/waiting/effect'
import { importOf } from '../formats/support'
import { expectSound } from '../invariants'
import { previewOf, stillPlaying } from '../preview/support'
import { attempt, CONTEXT, enterResults, event, pair, play, refusalOf, run, runConfirmed, warningsOf } from '../support'
import { STEWARD, teamEvent } from '../teams/support'
import { eventIn, playedOut } from './support'

const from = (firstBoard) => ({ type: 'update-settings', changes: { firstBoard } })
const numbers = ({ boards }) => boards.map(({ number }) => number)
const topBoards = ({ rounds }) => rounds.map(({ boards }) => boards[0].number)

const published = (tournament) =>
  runConfirmed(
    tournament,
    { type: 'set-publishing', visibility: 'link' },
    { type: 'publish-round', round: tournament.rounds.length, level: 'results' },
  )

/** Every number by which a board or a match is called: on sheets, in public, in a PGN and on a phone. */
function numbersCalled(tournament) {
  const sheets = [tournament, projection(published(tournament))].flatMap((each) =>
    each.rounds.map((round) => roundSheet(each, round)),
  )
  const onPhone = phoneView(tournament, STEWARD, undefined, []).boards
  return [
    ...sheets.flatMap(({ boards }) => boards.flatMap(({ board, label }) => [board.number, Number.parseInt(label, 10)])),
    ...sheets.flatMap(({ matches }) => matches.map(({ match }) => match.number)),
    ...onPhone.flatMap(({ number, label }) => [number, Number.parseInt(label, 10)]),
    ...Array.from(writePgn(tournament).matchAll(/\[(?:Board "|Round "\d+\.)(\d+)/g), ([, number]) => Number(number)),
  ]
}

describe.for(PAIRING_SYSTEMS)('%s', (system) => {
  test('from board 41, every number is 40 higher and nothing else differs', () => {
    const [plain, later] = [1, 41].map((firstBoard) => playedOut(eventIn(system, 5, { firstBoard })))
    expect(Math.min(...numbersCalled(later))).toBe(41)
    expect(numbersCalled(later)).toEqual(numbersCalled(plain).map((number) => number + 40))
    expect(writeTrf(later, 'trf26')).toBe(writeTrf(plain, 'trf26'))
    expect(readBackup(writeBackup(later, CONTEXT.now)).value).toEqual(later)
  })

  test('a refusal names the boards as the sheet does', () => {
    const paired = pair(eventIn(system, 4, { firstBoard: 41 }))
    expect(refusalOf(paired, { type: 'set-result', round: 1, board: 1, result: '1-0' }).code).toBe('no-such-board')
    expect(attempt(paired, { type: 'set-result', round: 1, board: 41, result: '1-0' }).log[0].board).toBe(41)
  })

  test('setting it after the pairing gives what setting it before does', () => {
    const late = run(pair(eventIn(system)), from(7), from(41))
    expect(late.rounds).toEqual(pair(eventIn(system, 6, { firstBoard: 41 })).rounds)
  })

  test('a round that has begun keeps its numbers, and the next ones follow', () => {
    const begun = run(pair(eventIn(system)), { type: 'set-result', round: 1, board: 1, result: '1-0' })
    const [first, ...later] = topBoards(playedOut(run(begun, from(41))))
    expect([first, ...new Set(later)]).toEqual([1, 41])
  })

  test('a TRF with notes brings back the numbers of each round, and of those to come', async () => {
    const begun = run(pair(eventIn(system, 6, { firstBoard: 41 })), {
      type: 'set-result',
      round: 1,
      board: 41,
      result: '1-0',
    })
    const changed = run(begun, from(81))
    const { tournament } = (await importOf(writeTrf(changed, 'itdx'))).value
    expect([tournament.settings.firstBoard, ...topBoards(tournament)]).toEqual([81, ...topBoards(changed)])
    expectSound(tournament)
  })

  test('boards that were printed before a colleague changed it can be kept', () => {
    const rounds = pair(eventIn(system)).rounds.map(asPrinted)
    const keep = { type: 'keep-boards', round: 1, rounds, expect: { pairedAt: null } }
    const kept = runConfirmed(eventIn(system, 6, { firstBoard: 41 }), keep)
    expect(kept.rounds.map(asPrinted)).toEqual(rounds)
    expectSound(kept)
  })
})

test('a second leg and categories that are paired apart count on from it', () => {
  expect(topBoards(pair(event({ matchFormat: true, roundCount: 4, firstBoard: 41 })))).toEqual([41, 41])
  const categories = [
    { name: 'A', minRating: 2365 },
    { name: 'B', maxRating: 2364 },
  ]
  const apart = runConfirmed(event(), ...categories.map((category) => ({ type: 'save-category', category })), {
    type: 'update-settings',
    changes: { pairByCategory: true, firstBoard: 41 },
  })
  expect(numbers(pair(apart).rounds[0])).toEqual([41, 42, 43, 44])
})

test('a forfeit that a round robin has ahead of time does not hold its round back', () => {
  const ahead = { type: 'set-result', round: 4, board: 1, result: '1-0 FF' }
  const begun = runConfirmed(enterResults(pair(event({ system: 'round-robin', players: 6 })), '1-0', 1), ahead)
  expect(topBoards(run(begun, from(41)))).toEqual([1, 41, 41, 41, 41])
})

test('only a published round needs a confirmation, and a restore of other numbers takes it back', () => {
  const paired = pair(event())
  expect(warningsOf(paired, from(41))).toEqual([])
  expect(warningsOf(published(paired), from(41))).toEqual(['published-boards-are-renumbered'])
  expect(warningsOf(published(enterResults(paired)), from(41))).toEqual([])
  expect(asRestored(runConfirmed(published(paired), from(41)), paired).rounds[0].publication).toBe('draft')
})

describe('by hand', () => {
  const edit = (made) => ({ type: 'edit-round', round: 1, edit: made })
  const paired = pair(event({ players: 4, firstBoard: 41 }))
  const { white, black } = paired.rounds[0].boards[1]
  const takeOff = (player) => edit({ kind: 'take-off', player, bye: 'zero' })
  const open = runConfirmed(paired, takeOff(white), takeOff(black), edit({ kind: 'delete-board', board: 42 }))

  test('a new board follows the last, and none comes before the first', () => {
    const offered = newBoardFor(open, open.rounds[0], white, black)
    expect(offered.board).toBe(42)
    expect(refusalOf(open, edit({ ...offered, board: 3 }))).toEqual({ code: 'before-first-board', firstBoard: 41 })
  })

  test('an open edit is renumbered with its round, also once it is discarded', () => {
    const discarded = runConfirmed(open, from(81), { type: 'discard-hand-edit', round: 1 })
    expect(numbers(discarded.rounds[0])).toEqual([81, 82])
  })

  test('a new match takes the free numbers of its own round', () => {
    const begun = run(pair(teamEvent(4, { firstBoard: 41 })), {
      type: 'set-result',
      round: 1,
      board: 41,
      result: '1-0',
    })
    const { white: one, black: other } = begun.rounds[0].matches[1]
    const edits = [
      { kind: 'dissolve', match: 42 },
      { kind: 'new-match', white: other, black: one },
    ]
    const edited = runConfirmed(
      begun,
      from(81),
      ...edits.map((each) => ({ type: 'edit-matches', round: 1, edit: each })),
    )
    const labels = roundSheet(edited, edited.rounds[0]).boards.map(({ board, label }) => `${board.number} ${label}`)
    expect(labels).toEqual(['41 41.1', '42 41.2', '43 42.1', '44 42.2'])
  })
})

test('the preview counts from it, and boards that were announced under other numbers are in doubt', () => {
  const playing = stillPlaying([55], { firstBoard: 41 })
  const preview = previewOf(playing)
  const ranges = [...preview.boards, ...preview.openPlayers.map(({ boards }) => boards)]
  const named = ranges.flatMap(({ number, from: first, to }) => number ?? [first, to])
  expect([Math.min(...named), Math.max(...named)]).toEqual([41, 55])
  const announced = announce(playing, fixedBoardsOf(preview), CONTEXT).tournament
  const doubts = (tournament) => doubtsAbout(tournament, tournament.announcements[0])
  expect([announced, run(announced, from(81))].map(doubts)).toEqual([[], ['settings']])
})

describe('what waited while the numbers moved up by one', () => {
  const paired = pair(teamEvent(4))
  const moved = run(paired, from(2))
  const sides = ({ white, black }) => ({ white, black })
  const game = { board: 2, expect: sides(paired.rounds[0].boards[1]), result: '1-0' }

  test.for([
    { type: 'set-result', round: 1, ...game },
    { type: 'set-results', round: 1, results: [game] },
    { type: 'forfeit-match', round: 1, match: 2, expect: sides(paired.rounds[0].matches[1]), by: 'white' },
  ])('$type from a desk reaches the same players', (command) => {
    const atDesk = attempt(paired, command)
    const { tournament } = decideAgain(moved, { command, effect: effectOf(paired, command, atDesk) }, CONTEXT)
    const shown = ({ rounds: [first] }) =>
      [...first.boards, ...first.matches].map((each) => each.result ?? each.forfeitedBy)
    expect(shown(tournament)).toEqual(shown(atDesk.tournament))
  })

  test('a phone’s entry does too, within its code’s boards', () => {
    const entry = { round: 1, board: 2, ...game.expect }
    expect(atItsBoard(moved, entry, STEWARD).board).toBe(3)
    expect(atItsBoard(moved, entry, { ...STEWARD, lastBoard: 2 }).board).toBe(2)
  })
})

describe('sections in one hall', () => {
  const TODAY = '2026-01-01'

  test('run on from round tens, with room for late entries', () => {
    const sections = [event({ players: 70 }), event({ players: 19 }), event({ players: 0 }), teamEvent(6), event()]
    const firstBoards = runningBoards(sections, TODAY).map(({ first }) => first)
    expect(firstBoards).toEqual([1, 41, 61, 71, 81])
    expect(
      overlappingSections(
        sections.map((each, at) => run(each, from(firstBoards[at]))),
        TODAY,
      ),
    ).toEqual([])
  })

  test('move only where they overlap, and a section that has begun or is fixed gives way last', () => {
    const firsts = (sections, fixed = []) => runningBoards(sections, TODAY, fixed).map(({ first }) => first)
    const [grown, second, third] = [event({ players: 24 }), event({ firstBoard: 11 }), event({ firstBoard: 21 })]
    expect(firsts([grown, second, third, event({ firstBoard: 101 })])).toEqual([1, 21, 31, 101])
    expect(firsts([grown, play(second)])).toEqual([21, 11])
    expect(firsts([play(grown), second], [second])).toEqual([21, 11])
    expect(firsts([grown, second], [grown, second])).toEqual([1, 11])
  })

  test('overlap when they have a number in common', () => {
    const sections = [1, 5, 8].map((firstBoard) => event({ firstBoard }))
    expect(overlappingSections(sections, TODAY)).toEqual([[1, 2]])
  })

  test('do not overlap those in another room', () => {
    const sections = ['', 'Attic', 'attic'].map((room) => event({ information: { room } }))
    expect(overlappingSections(sections, TODAY)).toEqual([[1, 2]])
    expect(runningBoards(sections, TODAY).map(({ first }) => first)).toEqual([1, 1, 11])
  })

  test('overlap only on a day on which both have still to play', () => {
    const on = (...days) =>
      event({ roundCount: 2, schedule: days.map((day) => ({ date: `2027-02-${day}`, time: null })) })
    const [open, saturday, sunday] = [on('06', '07'), on('06', '06'), on('07', '07')]
    expect(overlappingSections([saturday, sunday, open], TODAY)).toEqual([
      [0, 2],
      [1, 2],
    ])
    expect(overlappingSections([saturday, play(open)], TODAY)).toEqual([])
    expect(overlappingSections([saturday, sunday], '2027-02-07')).toEqual([[0, 1]])
  })

  test('count the boards of the last round after a withdrawal', () => {
    const left = runConfirmed(play(event({ firstBoard: 41 })), {
      type: 'set-status',
      player: 'p1',
      status: 'withdrawn',
    })
    expect(boardRangeOf(left)).toEqual({ first: 41, last: 44 })
  })
})
