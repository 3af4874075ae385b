import { setTimeout as pause } from 'node:timers/promises'
import type { CommandInput } from '../../core/commands'
import { MAX_OPEN_GAMES } from '../../core/systems/dutch/preview/question'
import type { Organiser } from '../organiser'
import { allResults, deskOf, eventInRound, percentile, RESULTS, timed, withServer, withWatchedSite } from './load'
import { median, ms, target } from './timing'

const [SMALL, LARGE] = [20, 2_000]
const ROUND = 5
const ENTRIES = 200
const PAIRINGS = 3
/** The alarm that a pairing's job set rings first, and the object sleeps ten seconds after that. */
const UNTIL_ASLEEP_MS = 35_000

/** Each one changes its board. */
const nthResult = (count: number): CommandInput => ({
  type: 'set-result',
  round: ROUND,
  board: 1 + (count % 10),
  result: RESULTS[Math.floor(count / 10) % 3],
})

const rowsWrittenAmong = (size: number): Promise<number> =>
  withWatchedSite(['DB'], async (organiser, site) => {
    const desk = await deskOf(organiser, await eventInRound(organiser, size, ROUND))
    const trips = await site.tripsOf(() => desk(nthResult(0)))
    return trips.reduce((sum, { written }) => sum + written, 0)
  })

/** On one computer the Queue's consumer shares its thread with every request. */
async function timesDuringPairings(organiser: Organiser, enter: () => Promise<number>): Promise<number[]> {
  const id = await eventInRound(organiser, 3_000, 1)
  const times: number[] = []
  for (let round = 1; round <= PAIRINGS; round++) {
    await organiser.send(id, allResults(round, 3_000))
    const pairing = organiser.send(id, { type: 'pair-round', round: round + 1 }).then(() => 'paired')
    do times.push(await enter())
    while (!(await Promise.race([pairing, undefined])))
  }
  return times
}

/** The longest job there is: every outcome of six open games, in several messages. */
async function timesDuringPreview(organiser: Organiser, enter: () => Promise<number>): Promise<number[]> {
  const id = await eventInRound(organiser, 1_000, ROUND)
  const command = allResults(ROUND, 1_000)
  await organiser.send(id, { ...command, results: command.results.slice(MAX_OPEN_GAMES) })
  let { working } = await organiser.post(`/tournaments/${id}/preview`, {})
  const times: number[] = []
  while (working && times.length < ENTRIES / 4) {
    times.push(await enter())
    working = (await organiser.get(`/tournaments/${id}/preview`)).working
  }
  await organiser.send(id, command, { type: 'pair-round', round: ROUND + 1 })
  return times
}

const spread = (times: number[]): string =>
  `${ms(median(times))}, and ${ms(percentile(times, 1))} at worst of ${times.length}`

export const benchResults = (): Promise<boolean> =>
  withServer(async (organiser) => {
    async function arbiterOf(id: string): Promise<() => Promise<number>> {
      const desk = await deskOf(organiser, id)
      let count = 0
      return () => timed(() => desk(nthResult(count++)))
    }
    const inSmall = await arbiterOf(await eventInRound(organiser, SMALL, ROUND))
    const inLarge = await arbiterOf(await eventInRound(organiser, LARGE, ROUND))
    const small: number[] = []
    const large: number[] = []
    while (large.length < ENTRIES) {
      small.push(await inSmall())
      large.push(await inLarge())
    }
    const duringPairings = await timesDuringPairings(organiser, inSmall)
    const duringPreview = await timesDuringPreview(organiser, inSmall)
    const [rows] = await Promise.all([Promise.all([SMALL, LARGE].map(rowsWrittenAmong)), pause(UNTIL_ASLEEP_MS)])
    await organiser.get('/tournaments')

    console.log(
      `  among ${SMALL} players: ${ms(median(small))}, ${rows[0]} rows written; after a pause ${ms(await inSmall())}`,
    )
    console.log(
      `  among ${LARGE} players: ${ms(median(large))}, ${rows[1]} rows written; after a pause ${ms(await inLarge())}`,
    )
    console.log(`  while 3000 players are paired: ${spread(duringPairings)}`)
    console.log(`  while 1000 players are previewed: ${spread(duringPreview)}`)
    return [
      target('times the time', median(large) / median(small), 'at most', 2),
      target('times the rows', rows[1] / rows[0], 'at most', 2),
    ].every(Boolean)
  })
