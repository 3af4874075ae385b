import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, onTestFinished, test } from 'vitest'
import { Server } from '../server'

/** A user has neither the project's pinned Node nor its npm settings. */
const PATH = process.env.PATH?.split(delimiter)
  .filter((folder) => !folder.includes('node_modules'))
  .join(delimiter)
const env = { ...process.env, PATH, NODE_ENV: undefined, npm_command: undefined }

const run = (cwd: string, program: string, ...args: string[]) =>
  execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }).trim()

const SOURCES = {
  'npm pack': (folder: string) => {
    const packed = run('.', 'npm', 'pack', '--silent', '--pack-destination', folder)
    return join(folder, packed.split('\n').at(-1))
  },
  'a git URL': () => `git+${pathToFileURL('.')}#${run('.', 'git', 'rev-parse', 'HEAD')}`,
}

test.for(Object.keys(SOURCES))('installed from %s, it serves, pairs and starts again', async (source) => {
  const folder = mkdtempSync(join(tmpdir(), 'roundcall-install-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  writeFileSync(join(folder, 'package.json'), '{}')
  run(folder, 'npm', 'install', '--loglevel=error', SOURCES[source](folder))
  const roundcall = [
    run(folder, 'node', '-p', 'process.execPath'),
    join(folder, 'node_modules/.bin/roundcall'),
  ] as const

  const server = await new Server([...roundcall]).start()
  onTestFinished(() => server.dispose())
  expect(await (await server.fetch('/')).text()).toContain('<title>Roundcall')
  const organiser = await server.signUp()
  const id = await organiser.create()
  const players = Array.from({ length: 300 }, (_, index) => ({ name: `Player ${index}`, fideRating: 2400 - index }))
  await organiser.send(id, { type: 'add-players', players })
  writeFileSync(
    join(folder, 'event.trf'),
    await (await organiser.request('GET', `/tournaments/${id}/export/itdx`)).text(),
  )
  expect(run(folder, ...roundcall, 'event.trf', '-p').split('\n')).toHaveLength(151)

  // A field of this size is paired through the queue.
  await organiser.send(id, { type: 'pair-round', round: 1 })
  await server.stop()
  await server.start()
  const { rounds } = await organiser.read(id)
  expect(rounds[0].boards).toHaveLength(150)
})
