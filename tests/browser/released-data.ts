import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { Server } from '../server'
import { admit } from '../staff'

export const FOLDER = 'tests/fixtures/compatibility'

/** A club with a colleague, a list of players, and an event of every system. Gives the paths that read it all. */
async function fill(server: Server, owner) {
  const club = (await owner.post('/clubs', { name: 'Schaakclub Één', about: 'Fridays' })).id
  await owner.post(`/clubs/${club}/players`, { players: [{ name: 'Əliyeva, İda', fideRating: 1810 }] })
  await admit(owner, `/clubs/${club}`, await server.signUp('Cal Colleague'), 'arbiter')

  const paths = ['/clubs', `/clubs/${club}/players`, `/clubs/${club}/members`, '/tournaments']
  for (const backup of readdirSync(FOLDER).filter((name) => name.startsWith('backup-'))) {
    const id = await owner.import(readFileSync(`${FOLDER}/${backup}`))
    await owner.request('PUT', `/tournaments/${id}/club`, { club })
    await owner.post(`/tournaments/${id}/restore-points`, { name: 'After two rounds' })
    await owner.send(id, { type: 'set-publishing', visibility: 'listed' })
    const { slug } = await owner.read(id)
    const [point] = (await owner.get(`/tournaments/${id}/restore-points`)).restorePoints
    const parts = ['', '/log', '/restore-points', `/restore-points/${point.number}`]
    paths.push(...parts.map((part) => `/tournaments/${id}${part}`), `/public/tournaments/${slug}`)
  }
  return paths
}

/** Keeps what a release leaves behind: a data folder, what the API read from it, and the API's description. */
export async function recordRelease(version: string) {
  const server = await new Server().start()
  const owner = await server.signUp()
  const paths = await fill(server, owner)
  const answers = Object.fromEntries(await Promise.all(paths.map(async (path) => [path, await owner.get(path)])))
  writeFileSync(`${FOLDER}/answers-${version}.json`, `${JSON.stringify({ email: owner.email, answers })}\n`)
  writeFileSync(`${FOLDER}/openapi-${version}.json`, `${JSON.stringify(await owner.get('/openapi.json'))}\n`)
  await server.stop()
  execFileSync('tar', ['-czf', `${FOLDER}/data-${version}.tar.gz`, '-C', server.data, 'state/d1', 'state/do'])
  await server.dispose()
}
