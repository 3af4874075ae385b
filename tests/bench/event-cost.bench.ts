import { setTimeout as pause } from 'node:timers/promises'
import type { Trip } from '../watched-site'
import { allResults, type Desk, deskOf, setUp, withWatchedSite } from './load'

const PLAYERS = 40
const ROUNDS = 7

const isCentral = ({ binding }: Trip): boolean => binding === 'DB'

const total = (trips: readonly Trip[], countOf: (trip: Trip) => number): number =>
  trips.reduce((sum, trip) => sum + countOf(trip), 0)

const describe = (trips: readonly Trip[]): string =>
  [
    `${trips.length} trips`,
    `${total(trips, ({ statements }) => statements.length)} statements`,
    `${total(trips, ({ read }) => read)} rows read`,
    `${total(trips, ({ written }) => written)} written`,
  ].join(', ')

/**
 * What a listed event asks of the central database and of its own, by D1's own counts. Each result is entered by itself.
 * docs/capacity.md reckons from this.
 */
export const benchEventCost = (): Promise<void> =>
  withWatchedSite(['DB', 'DB_2'], async (organiser, site) => {
    async function measure(label: string, work: () => Promise<unknown>): Promise<Trip[]> {
      await site.tripsOf(work)
      const trips = await site.quiet()
      console.log(`  ${label}\n    central: ${describe(trips.filter(isCentral))}`)
      console.log(`    its own: ${describe(trips.filter((trip) => !isCentral(trip)))}`)
      return trips
    }

    const rounds = Array.from({ length: ROUNDS }, (_, index) => index + 1).flatMap((round) => [
      { type: 'pair-round', round },
      ...allResults(round, PLAYERS).results.map((entry) => ({ type: 'set-result', round, ...entry })),
    ])
    const commands = [...setUp(PLAYERS), { type: 'set-publishing', visibility: 'listed' }, ...rounds]
    let id = ''
    let desk: Desk
    async function play(): Promise<void> {
      id = await organiser.create({ roundCount: ROUNDS })
      desk = await deskOf(organiser, id)
      for (const command of commands) {
        await desk(command)
        await site.quiet()
      }
    }

    const trips = await measure(`${PLAYERS} players, ${ROUNDS} rounds, ${commands.length} commands`, play)
    const own = trips.filter((trip) => !isCentral(trip))
    console.log(`    stored in its own: ${((own.at(-1).size - own[0].size) / 1000).toFixed(0)} KB`)
    await measure('one result', () => desk({ ...rounds.at(-1), result: '0-0' }))
    await measure('a staff request for changes', () => organiser.get(`/tournaments/${id}/changes`))
    await site.putToSleep(id)
    await measure('the same when it wakes the finished event', () => organiser.get(`/tournaments/${id}/changes`))
    const { slug } = await organiser.read(id)
    const visit = async () => (await site.fetch(`/t/${slug}`)).text()
    await visit()
    await pause(2_100)
    await measure('a look-up for readers', visit)

    const others = 200
    const creations = await site.tripsOf(async () => {
      for (let count = 0; count < others; count++) {
        await organiser.send(await organiser.create(), { type: 'set-publishing', visibility: 'listed' })
      }
    })
    const sizes = creations
      .filter(isCentral)
      .map(({ size }) => size)
      .filter(Boolean)
    console.log(
      `  stored centrally for each listed event: ${((sizes.at(-1) - sizes[0]) / others / 1000).toFixed(1)} KB`,
    )
  })
