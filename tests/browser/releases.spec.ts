import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { Organiser } from '../organiser'
import { Server } from '../server'
import { breaksBetween } from './api-promises'
import { FOLDER, recordRelease } from './released-data'
import { expect, test } from './support'

const json = (path: string) => JSON.parse(readFileSync(path, 'utf8'))
const releases = () => readdirSync(FOLDER).flatMap((name) => name.match(/^openapi-(.+)\.json$/)?.[1] ?? [])
const { version } = json('package.json')

test.beforeAll(async () => {
  if (process.env.ROUNDCALL_WRITE_BACKUPS) await recordRelease(version)
  expect(releases()).toContain(version)
})

test('no route, field or value of a released API is gone, and no request needs more', async ({ server }) => {
  const current = await (await server.fetch('/api/v1/openapi.json')).json()
  for (const release of releases())
    expect(breaksBetween(json(`${FOLDER}/openapi-${release}.json`), current)).toEqual([])
})

test('a lost route, a lost field and a new demand would be noticed', () => {
  const [released, changed] = [1, 2].map(() => json(`${FOLDER}/openapi-${version}.json`))
  delete changed.paths['/tournaments/sample']
  delete changed.components.schemas.Club.properties.name
  changed.paths['/tournaments/{id}/log'].get.parameters.push({ name: 'why', in: 'query', required: true })
  expect(breaksBetween(released, changed)).toEqual(
    expect.arrayContaining([
      'gone: post /tournaments/sample',
      'gone: get /clubs 200 application/json.clubs[].name',
      'new: get /tournaments/{id}/log needs why',
    ]),
  )
})

test('the data folder of every release opens whole, and its events go on', async () => {
  for (const release of releases()) {
    const server = new Server()
    execFileSync('tar', ['-xzf', `${FOLDER}/data-${release}.tar.gz`, '-C', server.data])
    await server.start()
    const { email, answers } = json(`${FOLDER}/answers-${release}.json`)
    const owner = await Organiser.signIn(server.fetch, email)
    for (const [path, answer] of Object.entries(answers)) {
      // A public revision is a digest of the model's shape too, so every new field changes it.
      const digest = typeof answer.revision === 'string' && { revision: expect.any(String) }
      expect(await owner.get(path), path).toMatchObject({ ...answer, ...digest })
    }

    const { id } = answers['/tournaments'].tournaments.find(({ system }) => system === 'keizer')
    await owner.send(id, { type: 'publish-round', round: 2, level: 'results' }, { type: 'pair-round', round: 3 })
    expect((await owner.read(id)).rounds).toHaveLength(3)
    await server.dispose()
  }
})
