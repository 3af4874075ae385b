import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { LANGUAGES } from '../../locales/languages'
import type { Server } from '../server'
import { setUp, withServer } from './load'

const PLAYERS = 200
const RESULTS = 20
const PAGES = ['', '/rounds/1', '/players', '/standings', '/crosstable']
const TARGET_BYTES = 5_000

/** Readers are given the earlier pages for two seconds. */
const UNTIL_NEW_PAGES_MS = 2_100

/** A start folds the database's journal into it, which would otherwise count as growth. */
async function sizeAfterRestart(server: Server): Promise<number> {
  await server.stop()
  await server.start()
  const files = readdirSync(server.data, { recursive: true, encoding: 'utf8' })
  return files.reduce((sum, file) => sum + statSync(join(server.data, file)).size, 0)
}

/** How much a result adds to the data folder of `serve`, when spectators read its pages in every language. */
export const benchDataGrowth = (): Promise<boolean> =>
  withServer(async (organiser, server) => {
    const id = await organiser.create()
    await organiser.send(id, ...setUp(PLAYERS), { type: 'pair-round', round: 1 })
    const { slug } = await organiser.read(id)
    const addresses = LANGUAGES.flatMap((language) => PAGES.map((page) => `/t/${slug}${page}?lang=${language}`))
    const before = await sizeAfterRestart(server)
    for (let board = 1; board <= RESULTS; board++) {
      await organiser.send(id, { type: 'set-result', round: 1, board, result: '1-0' })
      await setTimeout(UNTIL_NEW_PAGES_MS)
      for (const address of addresses) await (await server.fetch(address)).arrayBuffer()
    }
    const bytes = ((await sizeAfterRestart(server)) - before) / RESULTS
    console.log(
      `  ${PLAYERS} players, ${addresses.length} pages read after each result: ${bytes.toFixed(0)} bytes a result`,
    )
    return bytes <= TARGET_BYTES
  })
