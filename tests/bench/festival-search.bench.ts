import { execFileSync } from 'node:child_process'
import { setTimeout as pause } from 'node:timers/promises'
import { lots } from '../../core/tournament/lots'
import type { Organiser } from '../organiser'
import { Server } from '../server'
import { readAll } from './reads'
import { median, target } from './timing'

const SECTIONS = 12
const PLAYERS = 200
const ROUNDS = 3
const TURNS = 5
/** Longer than a revision is used for, so that each turn pays for its look-ups and for the projections that changed. */
const TURN_MS = 2_500
const BATCH = 48
/** Each section has a result this often, so that it has a new projection at nearly every look-up. */
const RESULT_MS = 2_000

const draw = lots(1)
const word = () => Array.from({ length: 7 }, () => 'aeiouklmnprstv'[draw(14)]).join('')
const result = () => (['1-0', '1/2-1/2', '0-1'] as const)[draw(3)]

async function section(organiser: Organiser, index: number) {
  const id = await organiser.create({ name: `Section ${index + 1}`, roundCount: 9 })
  const players = Array.from({ length: PLAYERS }, (_, at) => ({
    name: `${word()}, ${word()}`,
    club: word(),
    fideRating: 2600 - 3 * at,
  }))
  await organiser.send(
    id,
    { type: 'add-players', players },
    { type: 'set-publishing', visibility: 'link', newRounds: 'standings' },
  )
  for (let round = 1; round <= ROUNDS; round++) {
    const results = Array.from({ length: PLAYERS / 2 }, (_, at) => ({ board: at + 1, result: result() }))
    await organiser.send(id, { type: 'pair-round', round })
    if (round < ROUNDS) await organiser.send(id, { type: 'set-results', round, results })
  }
  return { id, slug: (await organiser.read(id)).slug, names: players.map(({ name }) => name) }
}

/** Three to seven letters of an entrant's surname. Blanks and commas, which a search skips, make every address new. */
function queries(names: readonly string[]): () => string {
  let count = 0
  return () => {
    const padding = (++count).toString(2).replaceAll('0', ' ').replaceAll('1', ',')
    return encodeURIComponent(`${names[draw(names.length)].slice(0, 3 + draw(5))}${padding},`)
  }
}

interface Searched {
  readonly label: string
  readonly address: () => string
}

async function millisecondsEach({ address }: Searched): Promise<number> {
  const total = { seconds: 0, count: 0 }
  while (total.seconds * 1000 < TURN_MS) {
    const { seconds, work } = await readAll(Array.from({ length: BATCH }, address))
    if (work.filter((step) => step === 'render').length < BATCH) throw new Error('A cache answered a search')
    total.seconds += seconds
    total.count += BATCH
  }
  return (total.seconds * 1000) / total.count
}

/** The first against each of the others. They take turns, so that a busy machine slows all alike. */
async function compare(state: string, all: readonly Searched[]): Promise<boolean> {
  const turns: number[][] = []
  for (let turn = 0; turn <= TURNS; turn++) {
    const times: number[] = []
    for (const searched of all) times.push(await millisecondsEach(searched))
    // The first turn only warms the server up.
    if (turn > 0) turns.push(times)
  }
  const holds = all.map(({ label }, index) => {
    console.log(`  ${state}, ${label}: ${median(turns.map((turn) => turn[index])).toFixed(2)} ms a search`)
    return (
      index === 0 ||
      target('  the festival against it', median(turns.map((turn) => turn[0] / turn[index])), 'at most', 2)
    )
  })
  return holds.every(Boolean)
}

/** Goes round the sections until it is stopped, also while another address is being searched. */
async function enterResults(organiser: Organiser, ids: readonly string[], signal: AbortSignal): Promise<void> {
  for (let count = 0; !signal.aborted; count++) {
    const board = (Math.floor(count / ids.length) % (PLAYERS / 2)) + 1
    const command = { type: 'set-result', round: ROUNDS, board, result: result() } as const
    await Promise.all([organiser.send(ids[count % ids.length], command), pause(RESULT_MS / ids.length)])
  }
}

/** A name search among 12 sections of 200 against that of one section, through `roundcall serve`. */
export async function benchFestivalSearch(): Promise<boolean> {
  execFileSync('npm', ['run', '-s', 'build'], { stdio: 'ignore' })
  const server = await new Server().start()
  try {
    const organiser = await server.signUp()
    const sections = []
    for (let index = 0; index <= SECTIONS; index++) sections.push(await section(organiser, index))
    const [single, ...many] = sections
    async function festivalOf(label: string, members: typeof many): Promise<Searched> {
      const { slug } = await organiser.post('/festivals', { name: label, sections: members.map(({ id }) => id) })
      const query = queries(members.flatMap(({ names }) => names))
      return { label, address: () => `${server.origin}/f/${slug}?q=${query()}` }
    }
    const query = queries(single.names)
    const all = [
      await festivalOf(`a festival of ${SECTIONS} sections`, many),
      await festivalOf('a festival of one', [single]),
      { label: "one section's own search", address: () => `${server.origin}/t/${single.slug}/players?q=${query()}` },
    ]
    const atRest = await compare('at rest', all)
    const stop = new AbortController()
    const ids = sections.map(({ id }) => id)
    const entering = enterResults(organiser, ids, stop.signal)
    const inPlay = await compare('with results coming in', all).finally(() => stop.abort())
    await entering
    return atRest && inPlay
  } finally {
    await server.dispose()
  }
}
