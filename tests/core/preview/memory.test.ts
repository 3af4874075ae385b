import { describe, expect, test } from 'vitest'
import { basisOf } from '../../../core/systems/dutch/preview/basis'
import { casesOf } from '../../../core/systems/dutch/preview/deciding'
import { Previewer } from '../../../core/systems/dutch/preview/previewer'
import { gamesAt } from '../../../core/systems/dutch/preview/question'
import { unforeseenPlaces } from '../../../core/systems/dutch/preview/recall'
import { whyNoPreview } from '../../../core/systems/dutch/preview-availability'
import { finish } from '../../../core/work'
import { dice } from '../random-commands'
import { event, pair, play, runConfirmed } from '../support'
import { EXTRA_POINTS, Memory, previewOf, resultOn, stillPlaying, taskFor } from './support'

describe('there is a preview', () => {
  test('with six open games, but not with seven', () => {
    expect(whyNoPreview(stillPlaying([1, 2, 3, 4, 5, 6]))).toBe(null)
    expect(whyNoPreview(stillPlaying([1, 2, 3, 4, 5, 6, 7]))).toEqual({
      code: 'too-many-open-games',
      count: 7,
      limit: 6,
    })
  })

  test('with a postponed game besides, which is paired on what it counts as', () => {
    const tournament = stillPlaying([1, 2, 3, 4, 5, 6, 7], { postponedGames: true })
    expect(whyNoPreview(runConfirmed(tournament, { type: 'postpone-game', round: 3, board: 7, by: 'white' }))).toBe(
      null,
    )
  })

  test.each([
    ['preview-needs-a-swiss', () => pair(event({ system: 'keizer' }))],
    ['preview-needs-a-round', () => event()],
    ['all-rounds-paired', () => pair(play(event({ roundCount: 2 })))],
  ])('unless %s', (code, tournament) => expect(whyNoPreview(tournament()).code).toBe(code))
})

describe('of three open games,', () => {
  const playing = stillPlaying([2, 7, 11])
  const closed = playing.rounds[2].boards[0].result

  /** How many pairings the preview needs after these commands, given that of before them. */
  function pairingsAfter(...commands) {
    const memory = new Memory()
    memory.preview(playing)
    const changed = runConfirmed(playing, ...commands)
    expect(memory.preview(changed)).toEqual(previewOf(changed))
    return memory.pairings - 27
  }

  test('a result needs no pairing, rated or not', () => {
    expect(pairingsAfter(resultOn(7, '0-1'))).toBe(0)
    expect(pairingsAfter(resultOn(7, '0-1 U'), resultOn(2, '1/2-1/2'), resultOn(11, '1-0'))).toBe(0)
  })

  test('a result that is entered and cleared needs none', () =>
    expect(pairingsAfter(resultOn(7, '0-1'), resultOn(7, null))).toBe(0))

  test('clearing a fourth game needs only its two other results', () =>
    expect(pairingsAfter(resultOn(1, null))).toBe(54))

  test('a forfeit was not among the combinations, and is named', () => {
    expect(pairingsAfter(resultOn(7, '1-0 FF'))).toBe(9)
    const slices = [{ results: basisOf(playing).results, combinations: [] }]
    const after = runConfirmed(playing, resultOn(7, '1-0 FF'), resultOn(2, '1-0'))
    expect(gamesAt(after, unforeseenPlaces(slices, basisOf(after).results))).toEqual([{ round: 3, board: 7 }])
  })

  test.each([
    ['a corrected result', resultOn(1, closed === '1-0' ? '0-1' : '1-0')],
    ['a withdrawal', { type: 'set-status', player: 'p9', status: 'withdrawn' }],
    ['a bye', { type: 'set-absence', player: 'p9', rounds: [4], kind: 'half' }],
    [
      'a forbidden pair',
      { type: 'save-restriction', restriction: { who: { kind: 'players', players: ['p1', 'p2'] } } },
    ],
    ['extra points', EXTRA_POINTS],
  ])('%s needs all anew', (_, command) => expect(pairingsAfter(command)).toBe(27))

  test.each([
    ['a new name', { type: 'edit-player', player: 'p9', changes: { name: 'Renamed' } }],
    ['another time zone', { type: 'update-settings', changes: { timeZone: 'Asia/Baku' } }],
    ['a bye in a later round', { type: 'set-absence', player: 'p9', rounds: [5], kind: 'half' }],
    ['publishing', { type: 'publish-round', round: 3 }],
  ])('%s needs none', (_, command) => expect(pairingsAfter(command)).toBe(0))
})

test('whatever is entered, corrected and cleared, what is remembered is what pairing afresh gives', () => {
  const { pick } = dice(7)
  const memory = new Memory()
  let tournament = stillPlaying([1, 4], { players: 14 })
  for (let step = 0; step < 60; step++) {
    const result = pick([null, null, null, '1-0', '1/2-1/2', '0-1', '1-0 FF', '0-0'])
    tournament = runConfirmed(tournament, resultOn(pick([1, 2, 4, 6]), result))
    expect(memory.seatingsOf(tournament)).toEqual(new Memory().seatingsOf(tournament))
  }
})

test('a preview that was stopped goes on where it was', () => {
  const task = taskFor(stillPlaying([2, 5, 7, 11]))
  const previewer = new Previewer()
  const heard = []
  const stopped = previewer.pairAll(task, (done) => heard.push(done))
  while (heard.length < 2) stopped.next()
  const resumed = finish(previewer.pairAll(task, (done) => heard.push(done)))
  expect(heard).toEqual([0, 27, 27, 54])
  expect(resumed).toEqual(finish(new Previewer().pairAll(task, () => {})))
})

test('colours that wait for the lot are open', () => {
  const entered = runConfirmed(play(event({ players: 4 })), {
    type: 'add-players',
    players: [{ name: 'Late' }, { name: 'Later' }],
  })
  const apart = ['p5', 'p6'].flatMap((late) =>
    ['p1', 'p2', 'p3', 'p4'].map((early) => ({
      type: 'save-restriction',
      restriction: { who: { kind: 'players', players: [late, early] } },
    })),
  )
  const drawn = runConfirmed(entered, ...apart)
  const undrawn = { ...drawn, drawnColour: null, settings: { ...drawn.settings, initialColour: null } }
  expect(previewOf(drawn).boards.map(({ kind }) => kind)).toEqual(['fixed', 'fixed', 'fixed'])
  expect(previewOf(undrawn).boards.map(({ kind }) => kind)).toEqual(['fixed', 'fixed', 'colours-open'])
})

test('a table joins the results that lead to the same, and skips a game where it does not matter', () => {
  const [any, win, others] = [['1-0', '1/2-1/2', '0-1'], ['1-0'], ['1/2-1/2', '0-1']]
  expect(casesOf([7, 8, 8, 9, 8, 8, 9, 8, 8], 2).map(({ endings }) => endings)).toEqual([
    [win, win],
    [others, win],
    [any, others],
  ])
})
