import { expect, test } from 'vitest'
import { readTrf } from '../../core/formats/trf/read'
import byes from '../fixtures/play-through/byes.trf?raw'
import forfeits from '../fixtures/play-through/forfeits.trf?raw'
import open401 from '../fixtures/play-through/open-401.trf?raw'
import plain from '../fixtures/play-through/plain.trf?raw'
import { pairsIn, playThrough } from '../play-through'
import { signUp } from './support'

const organiser = await signUp()

test.each([
  ['no unplayed games', plain, 6],
  ['forfeits', forfeits, 7],
  ['requested byes', byes, 10],
])('an event with %s, played command by command, gets the reference boards', async (_, trf, roundCount) => {
  const { made, reference } = await playThrough(organiser, trf)
  expect(made).toEqual(reference)
  expect(made).toHaveLength(roundCount)
})

const ROUND_NINE_COLUMN = 169

test('round 9 of 401 players is paired through the Queue to the reference boards', async () => {
  const lastRound = readTrf(open401).value.tournament.rounds[8]
  const id = await organiser.import(open401.replace(/^001.*/gm, (line) => line.slice(0, ROUND_NINE_COLUMN)))
  for (const { player, kind } of lastRound.byes.filter(({ kind }) => kind !== 'pairing-allocated')) {
    await organiser.send(id, { type: 'set-absence', player, rounds: [9], kind })
  }
  const response = await organiser.command(id, { type: 'pair-round', round: 9 })
  expect(response.status).toBe(202)
  expect(await organiser.endOf(id, (await response.json()).job.id)).toMatchObject({ status: 'done', error: null })
  expect(pairsIn((await organiser.read(id)).rounds[8])).toEqual(pairsIn(lastRound))
})
