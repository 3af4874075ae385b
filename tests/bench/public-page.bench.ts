import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { lots } from '../../core/tournament/lots'
import { Server } from '../server'
import { type Reads, readAll } from './reads'
import { median, target } from './timing'

const PLAYERS = 400
const ROUNDS = 3
const READS = 1_000
const READS_PER_TURN = 400
const TURNS = 5

const read = (url: string, count: number) => readAll(Array(count).fill(url))

async function openUnderWay(server: Server): Promise<string> {
  const organiser = await server.signUp()
  const id = await organiser.create({ name: 'Large open', roundCount: 9 })
  const draw = lots(1)
  const word = () => Array.from({ length: 7 }, () => 'aeiouklmnprstv'[draw(14)]).join('')
  const players = Array.from({ length: PLAYERS }, (_, index) => ({
    name: `${word()}, ${word()}`,
    fideRating: 2600 - 3 * index,
  }))
  await organiser.send(
    id,
    { type: 'add-players', players },
    { type: 'set-publishing', visibility: 'link', newRounds: 'standings' },
  )
  for (let round = 1; round <= ROUNDS; round++) {
    const result = () => (['1-0', '1/2-1/2', '0-1'] as const)[draw(3)]
    const results = Array.from({ length: PLAYERS / 2 }, (_, index) => ({ board: index + 1, result: result() }))
    await organiser.send(id, { type: 'pair-round', round }, { type: 'set-results', round, results })
  }
  return `${server.origin}/t/${(await organiser.read(id)).slug}`
}

/** By the size that is sent, since a page compresses far better than a script. */
function assetNearestTo(bytes: number): string {
  const distance = (name: string) => Math.abs(gzipSync(readFileSync(`dist/client/assets/${name}`)).length - bytes)
  return `/assets/${readdirSync('dist/client/assets').sort((a, b) => distance(a) - distance(b))[0]}`
}

async function compare(page: string, assets: string[]): Promise<boolean> {
  const urls = [page, ...assets]
  const turns: Reads[][] = []
  for (let turn = 0; turn < TURNS; turn++) {
    turns.push([])
    for (const url of urls) turns[turn].push(await read(url, READS_PER_TURN))
  }
  const results = urls.map((url, index) => {
    const rate = READS_PER_TURN / median(turns.map((turn) => turn[index].seconds))
    const name = index === 0 ? 'the public page' : new URL(url).pathname
    console.log(`  ${name}: ${rate.toFixed(0)} a second, ${(turns[0][index].bytes / 1000).toFixed(1)} KB sent`)
    const ratio = median(turns.map((turn) => turn[index].seconds / turn[0].seconds))
    return index === 0 || target("the page's rate against it", ratio, 'at least', 0.5)
  })
  return results.every(Boolean)
}

/** The pairings of an unchanged event, through `roundcall serve`, against a file of like size and against a tiny one. */
export async function benchPublicPage(): Promise<boolean> {
  execFileSync('npm', ['run', '-s', 'build'], { stdio: 'ignore' })
  const server = await new Server().start()
  try {
    const page = await openUnderWay(server)
    const crowd = await read(page, READS)
    const count = (step: string) => crowd.work.filter((each) => each === step).length
    console.log(`  ${PLAYERS} players, the first ${READS} reads in ${crowd.seconds.toFixed(1)} s`)
    const { bytes } = await read(page, 1)
    const holds = [
      target('renders', count('render'), 'at least', 1),
      target('renders', count('render'), 'at most', 1),
      target('look-ups of the revision', count('lookup'), 'at most', Math.ceil(crowd.seconds)),
      await compare(
        page,
        [assetNearestTo(bytes), '/favicon.svg'].map((path) => server.origin + path),
      ),
    ]
    return holds.every(Boolean)
  } finally {
    await server.dispose()
  }
}
