import { expect, test } from 'vitest'
import { writeTrf } from '../../../core/formats/trf/write'
import { ranking } from '../../../core/views/ranking'
import { read } from '../formats/support'
import { event, play, run } from '../support'

const join = (tournament) => run(tournament, { type: 'add-players', players: [{ name: 'Zoe' }] })

const tableOf = (tournament, afterRound) =>
  ranking(tournament, { afterRound }).rows.map(({ rank, name, points, values }) => ({ rank, name, points, values }))

const swiss = (rounds) => play(event({ roundCount: 3, tieBreaks: ['ARO'] }), rounds)

test('an unrated late entry takes the rating tie-breaks away only from their own first round', () => {
  const joined = join(swiss(2))
  expect(tableOf(joined).slice(0, 8)).toEqual(tableOf(swiss(2)))
  expect(tableOf(joined).at(-1)).toMatchObject({ name: 'Zoe', points: 0 })
  const finished = play(joined)
  expect(ranking(finished).dropped).toEqual([{ problem: 'unrated', tieBreak: 'ARO' }])
  expect(tableOf(finished, 2).filter(({ name }) => name !== 'Zoe')).toEqual(tableOf(swiss(2)))
})

test('someone added after the last round is not in the final table', () => {
  expect(tableOf(join(swiss(3)))).toEqual(tableOf(swiss(3)))
})

test.each([
  ['a Swiss', () => join(swiss(2))],
  ['a Keizer ladder', () => play(join(play(event({ system: 'keizer', players: 7 }), 2)))],
])('our own file of %s says who came late, so every round has the same table', (_, make) => {
  const original = make()
  const { tournament } = read(writeTrf(original, 'itdx'))
  expect(tournament.players.find(({ name }) => name === 'Zoe').firstRound).toBe(3)
  for (const { number } of original.rounds) expect(tableOf(tournament, number)).toEqual(tableOf(original, number))
})
