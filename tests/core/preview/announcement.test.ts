import { describe, expect, test } from 'vitest'
import { restoreTournament } from '../../../core/commands/restore'
import { tournamentSchema } from '../../../core/model/tournament'
import { projection } from '../../../core/public/projection'
import { announce, checkAgain } from '../../../core/systems/dutch/preview/announce'
import { doubtsAbout } from '../../../core/systems/dutch/preview/basis'
import { fixedBoardsOf } from '../../../core/systems/dutch/preview/classify'
import { describeLogEntry } from '../../../core/text/log'
import { announcementOf, brokenBoards } from '../../../core/tournament/announcements'
import { LANGUAGES } from '../../../locales/languages'
import { attemptConfirmed, CONTEXT, enterResults, pair, refusalOf, runConfirmed, warningsOf } from '../support'
import { EXTRA_POINTS, previewOf, resultOn, stillPlaying } from './support'

const fixedIn = (tournament) => fixedBoardsOf(previewOf(tournament))
const seats = ({ number, white, black }) => ({ number, white, black })

const playing = stillPlaying([13, 14])
const fixed = fixedIn(playing)
const announced = announce(playing, fixed, CONTEXT).tournament
const withdrawal = { type: 'set-status', player: fixed[0].white, status: 'withdrawn' }
const doubts = (tournament) => doubtsAbout(tournament, announcementOf(tournament, 4))
const pairFourth = (tournament) => attemptConfirmed(enterResults(tournament), { type: 'pair-round', round: 4 })

describe('announcing', () => {
  test('stores each fixed board with the time and the person, and logs it', () => {
    expect(fixed.length).toBeGreaterThan(3)
    const signed = { at: CONTEXT.now, by: CONTEXT.actor, uncertain: false }
    expect(announcementOf(announced, 4).boards).toEqual(fixed.map((board) => ({ ...seats(board), ...signed })))
    expect(announce(playing, fixed, CONTEXT).log).toMatchObject([{ kind: 'boards-announced', count: fixed.length }])
    expect(announced.rounds).toBe(playing.rounds)
  })

  test('again changes nothing, until more boards are fixed; the earlier ones keep their time', () => {
    expect(announce(announced, fixed, CONTEXT)).toMatchObject({ tournament: announced, log: [] })
    const finished = enterResults(announced)
    const { tournament, warnings } = announce(finished, fixedIn(finished), { ...CONTEXT, actor: 'Deputy' })
    const byChief = announcementOf(tournament, 4).boards.filter(({ by }) => by === CONTEXT.actor)
    expect([byChief.map(seats), warnings]).toEqual([fixed.map(seats), []])
    expect(announcementOf(tournament, 4).boards).toHaveLength(15)
  })

  test('again warns of the boards that it withdraws', () => {
    const changed = runConfirmed(announced, withdrawal)
    const [warning] = announce(changed, fixedIn(enterResults(changed)), CONTEXT).warnings
    expect(warning).toEqual({ code: 'announced-boards-go', boards: expect.arrayContaining([fixed[0].number]) })
  })

  test('is refused when no board is fixed', () =>
    expect(announce(playing, [], CONTEXT).refusal).toEqual({ code: 'no-fixed-boards', round: 4 }))

  test('can be withdrawn, once', () => {
    const withdraw = { type: 'withdraw-announcement', round: 4 }
    expect(runConfirmed(announced, withdraw)).toEqual(playing)
    expect(refusalOf(playing, withdraw)).toEqual({ code: 'nothing-announced', round: 4 })
  })

  test('outlasts a restore and a backup', () => {
    expect(restoreTournament(announced, playing, CONTEXT.now).tournament.announcements).toBe(announced.announcements)
    const copy = tournamentSchema.parse(JSON.parse(JSON.stringify(announced)))
    expect([copy.announcements, doubts(copy)]).toEqual([announced.announcements, []])
  })
})

describe('an announcement is in doubt', () => {
  const other = playing.rounds[2].boards[0].result === '1-0' ? '0-1' : '1-0'

  test.each([
    ['result', resultOn(1, other)],
    ['result', resultOn(1, null)],
    ['result', resultOn(13, '0-0')],
    ['forfeit', resultOn(13, '1-0 FF')],
    ['players', withdrawal],
    ['players', { type: 'set-absence', player: 'p3', rounds: [4], kind: 'zero' }],
    ['players', { type: 'add-players', players: [{ name: 'Late' }] }],
    ['restrictions', { type: 'save-restriction', restriction: { who: { kind: 'players', players: ['p1', 'p2'] } } }],
    ['settings', EXTRA_POINTS],
    ['boards', { type: 'unpair-round', round: 3 }],
  ])('for its %s after %j', (cause, command) => expect(doubts(runConfirmed(announced, command))).toEqual([cause]))

  test('not for the results that it foresaw, nor for a new name', () => {
    const renamed = { type: 'update-settings', changes: { name: 'Renamed' } }
    expect(doubts(runConfirmed(announced, resultOn(13, '1/2-1/2'), resultOn(14, '0-1'), renamed))).toEqual([])
  })

  test('until a check names the boards that have become uncertain, which a later check may clear', () => {
    const changed = runConfirmed(announced, withdrawal)
    const stillFixed = fixedIn(changed).map((board) => JSON.stringify(board))
    const uncertain = fixed.filter((board) => !stillFixed.includes(JSON.stringify(board))).map(({ number }) => number)
    const checked = checkAgain(changed, fixedIn(changed))
    expect(uncertain).toContain(fixed[0].number)
    expect([checked.log, doubts(checked.tournament)]).toEqual([
      [{ kind: 'announcement-checked', round: 4, uncertain }],
      [],
    ])

    const back = runConfirmed(checked.tournament, { ...withdrawal, status: 'active' })
    expect(doubts(back)).toEqual(['players'])
    expect(checkAgain(back, fixedIn(back)).tournament.announcements).toEqual(announced.announcements)
  })
})

describe('when the round is paired', () => {
  test('the announcement has no influence', () => {
    const boardsOf = (tournament) => pairFourth(runConfirmed(tournament, withdrawal)).tournament.rounds[3]
    expect(boardsOf(announced)).toEqual(boardsOf(playing))
  })

  test('it is compared each time, and the log says how', () => {
    const held = pairFourth(announced)
    expect(held.log.at(-1)).toEqual({ kind: 'announcement-compared', round: 4, count: fixed.length, broken: [] })
    const again = attemptConfirmed(runConfirmed(held.tournament, withdrawal), { type: 'pair-again', round: 4 })
    expect(again.log.at(-1).broken).toContain(fixed[0].number)
    for (const language of LANGUAGES) expect(describeLogEntry(again.log.at(-1), language)).toMatch(/\b4\b/)
  })

  test('renumbering at the moment of pairing warns that boards were announced with the old numbers', () => {
    const corrected = { type: 'edit-player', player: 'p20', changes: { fideRating: 2500 } }
    const warnings = (tournament, numbers) =>
      warningsOf(enterResults(runConfirmed(tournament, corrected)), { type: 'pair-round', round: 4, numbers })
    expect(warnings(announced, 'renumber')).toEqual(['renumbering-after-announcing'])
    expect([warnings(announced, 'keep'), warnings(playing, 'renumber')]).toEqual([[], []])
  })

  test('another opponent, colour or number is a difference', () => {
    const boards = [1, 2, 3, 4].map((number) => ({ number, white: `p${number}`, black: `p1${number}` }))
    const real = [
      { number: 1, white: 'p1', black: 'p11' },
      { number: 2, white: 'p12', black: 'p2' },
      { number: 3, white: 'p4', black: 'p20' },
      { number: 4, white: 'p3', black: 'p13' },
    ]
    expect(brokenBoards({ boards }, { boards: real })).toEqual([
      { announced: boards[1], differs: ['colour'], real: [real[1]] },
      { announced: boards[2], differs: ['number'], real: [real[3]] },
      { announced: boards[3], differs: ['opponent'], real: [real[2]] },
    ])
  })
})

describe('spectators', () => {
  const show = { type: 'publish-announcement', round: 4, published: true }
  const open = runConfirmed(announced, { type: 'publish-round', round: 3 })
  const shown = runConfirmed(open, show)
  const seen = (tournament) => projection(tournament).provisional

  test('see announced boards only once the organiser says so, and not who announced them', () => {
    expect(refusalOf(announced, show)).toEqual({ code: 'announcement-needs-public-round', round: 3 })
    expect(seen(open)).toBe(null)
    expect(seen(shown)).toEqual({ round: 4, boards: fixed.map(seats) })
    expect(projection(shown).announcements).toEqual([])
  })

  test('are not given a hint of withheld results unless the organiser confirms it', () => {
    const withheld = runConfirmed(announced, { type: 'publish-round', round: 3, level: 'pairings' })
    expect(warningsOf(withheld, show)).toEqual(['announcement-hints-at-results'])
    expect(warningsOf(open, show)).toEqual([])
  })

  test('see none while they are in doubt, and afterwards those that are still fixed', () => {
    const last = { ...withdrawal, player: playing.rounds[2].boards.at(-1).white }
    const changed = runConfirmed(shown, last)
    expect(seen(changed)).toBe(null)
    const stillFixed = fixed.slice(0, 2)
    expect(seen(checkAgain(changed, stillFixed).tournament).boards).toEqual(stillFixed.map(seats))
  })

  test('see them beside a draft, and no longer once the round is published or the one before is taken back', () => {
    const draft = pair(enterResults(shown))
    expect(seen(draft)).toEqual(seen(shown))
    const published = runConfirmed(draft, { type: 'publish-round', round: 4 })
    expect(seen(published)).toBe(null)
    expect(seen(runConfirmed(published, { type: 'publish-round', round: 4, level: 'draft' }))).toBe(null)
    expect(seen(runConfirmed(shown, { type: 'publish-round', round: 3, level: 'draft' }))).toBe(null)
  })
})
