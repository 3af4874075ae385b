import { setTimeout as pause } from 'node:timers/promises'
import type { Organiser } from '../organiser'
import { allResults, deskOf, eventInRound, percentile, timed, withServer } from './load'
import { median, ms } from './timing'

const ROUND = 4
const ENTRIES_AT_REST = 40
const POLL_MS = 250

async function measure(organiser: Organiser, size: number): Promise<void> {
  const id = await eventInRound(organiser, size, ROUND)
  const open = [0, 1, 2, 3, 4, 5].map((game) => ({ board: 2 + Math.floor((game * size) / 12), result: null }))
  await organiser.send(id, allResults(ROUND, size), { type: 'set-results', round: ROUND, results: open })
  const path = `/tournaments/${id}/preview`
  const desk = await deskOf(organiser, id)

  // Each is a real write. Rated or not, a win pairs the same, so the preview goes on.
  const enter = (turn: number): Promise<number> =>
    timed(() => desk({ type: 'set-result', round: ROUND, board: 1, result: turn % 2 ? '1-0' : '1-0 U' }))
  const atRest: number[] = []
  while (atRest.length < ENTRIES_AT_REST) atRest.push(await enter(atRest.length))

  const preview = { isDone: false }
  const whole = timed(async () => {
    for (let state = await organiser.post(path, undefined); !state.preview; state = await organiser.get(path)) {
      await pause(POLL_MS)
    }
  }).finally(() => (preview.isDone = true))
  const meanwhile: number[] = []
  while (!preview.isDone) {
    meanwhile.push(await enter(meanwhile.length))
    await pause(POLL_MS)
  }

  await desk({ type: 'set-result', round: ROUND, board: open[0].board, result: '0-1' })
  const next = await timed(() => organiser.post(path, undefined))
  console.log(`  ${size} players: 729 combinations in ${ms(await whole)}; the preview after a result in ${ms(next)}`)
  console.log(
    `    a result takes ${ms(median(atRest))} at rest, and meanwhile ${ms(median(meanwhile))}, at worst ${ms(percentile(meanwhile, 1))}`,
  )
}

/** A preview under `roundcall serve`, where consumers and requests share one thread, while results are entered. */
export const benchServedPreview = (): Promise<void> =>
  withServer(async (organiser) => {
    for (const size of [200, 1000]) await measure(organiser, size)
  })
