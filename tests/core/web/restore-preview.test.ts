import { expect, test } from 'vitest'
import { differences } from '../../../web/history/differences'
import { event, pair, play, runConfirmed } from '../support'

const saved = play(event({ players: 6 }))

test('the preview of a restore names the rounds, results and players that would change', () => {
  const present = pair(
    runConfirmed(
      saved,
      { type: 'set-result', round: 1, board: 1, result: '0-1' },
      { type: 'add-players', players: [{ name: 'Zoe', fideRating: 2500 }] },
      { type: 'set-status', player: 'p2', status: 'withdrawn' },
    ),
  )
  expect(differences(present, saved)).toEqual({
    roundsLost: [2],
    roundsRegained: [],
    roundsRepaired: [],
    results: [{ round: 1, game: 'Ana – Dev', now: '0-1', saved: '1-0' }],
    playersLost: ['Zoe'],
    playersRegained: [],
    playersChanged: ['Ben'],
    numbersChange: true,
    settingsChange: false,
  })
  expect(differences(saved, present)).toMatchObject({ roundsRegained: [2], playersRegained: ['Zoe'] })
})

test('a round paired otherwise is named, and its results are not compared', () => {
  const other = play(event({ players: 6, initialColour: 'black' }), 1, '0-1')
  expect(differences(other, saved)).toMatchObject({ roundsRepaired: [1], results: [], settingsChange: true })
})
