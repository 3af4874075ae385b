import { execFile } from 'node:child_process'
import { createHash } from 'node:crypto'
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'
import { MAX_BOARDS, MAX_PLAYERS } from '../../core/model/limits'
import { lots } from '../../core/tournament/lots'
import { club, MIGRATIONS, tournamentIn } from '../d1'
import { Organiser } from '../organiser'
import { Account } from './account'
import { block, Host, SECOND, THIRD } from './host'

const digest = (value) => createHash('sha256').update(JSON.stringify(value)).digest('hex')

const clubsIn = ({ databases }) =>
  Promise.all(databases.all.map(async ({ d1 }) => (await d1.run('select id from clubs')).map(({ id }) => id)))

async function addClub({ databases }, id) {
  for (const { d1 } of databases.all) await d1.insert('clubs', club(id))
}

/** As many players and boards as an event may have, with the longest names and the largest logo. */
async function playLargestEvent(organiser: Organiser) {
  const roundCount = MAX_BOARDS / (MAX_PLAYERS / 2)
  const id = await organiser.create({ name: `O'Kelly "Open" 🏆`, roundCount })
  const players = Array.from({ length: MAX_PLAYERS }, (_, index) => ({
    name: String(index).padEnd(100, 'ə'),
    club: '♞'.repeat(100),
    fideRating: 4_000 - index,
  }))
  const logo = 'data:image/png;base64,iVBORw0KGg'.padEnd(250_000, 'A')
  await organiser.send(id, { type: 'add-players', players }, { type: 'set-logo', logo })
  const draw = lots(1)
  for (let round = 1; round <= roundCount; round++) {
    const results = players.slice(MAX_PLAYERS / 2).map((_, index) => ({
      board: index + 1,
      result: ['1-0', '1/2-1/2', '0-1'][draw(3)],
    }))
    await organiser.send(id, { type: 'pair-round', round }, { type: 'set-results', round, results })
  }
  return id
}

test('the largest event with its logo opens as it was, on the same site and on a new account', async () => {
  await promisify(execFile)('npm', ['run', '-s', 'build:app'], { env: { ...process.env, NODE_ENV: 'production' } })
  const host = await Host.create(new Account(true))
  const { databases, worker } = host.account
  await host.run('deploy')
  const organiser = await Organiser.signUp(host.account.fetch)
  const inCentral = await organiser.createSample()
  host.configure(SECOND)
  await host.run('deploy')
  const largest = await playLargestEvent(organiser)
  const seenBy = async (reader) => ({
    small: await reader.read(inCentral),
    largest: digest(await reader.read(largest)),
    log: digest(await reader.get(`/tournaments/${largest}/log`)),
    points: await reader.get(`/tournaments/${largest}/restore-points`),
  })
  const before = await seenBy(organiser)
  const { d1 } = databases.named('roundcall-2')
  expect(await d1.run('select count(*) as boards from boards')).toEqual([{ boards: MAX_BOARDS }])
  expect((await d1.export()).split('\n').some((line) => line.length > 100_000)).toBe(true)
  const stored = digest(await d1.content())

  await host.run('backup', 'saved')
  await organiser.send(largest, { type: 'set-logo', logo: null })
  const later = await organiser.createSample()
  await host.run('restore', 'saved', '--overwrite')
  expect(databases.log).toEqual(['export roundcall', 'export roundcall-2', 'import roundcall-2', 'import roundcall'])
  expect([worker.deployments.length, worker.deployments[0].strategy]).toEqual([3, { mode: 'immediate' }])
  expect(digest(await d1.content())).toBe(stored)
  expect(await seenBy(organiser)).toEqual(before)
  expect((await organiser.request('GET', `/tournaments/${later}`)).status).toBe(404)

  const pass = { role: 'steward', holder: 'Sam' }
  await organiser.post(`/tournaments/${inCentral}/phone-passes`, pass)
  const central = databases.named('roundcall').d1
  await central.run(readFileSync('cli/backup/end-access.sql', 'utf8'))
  expect((await organiser.request('GET', `/tournaments/${inCentral}`)).status).toBe(401)
  expect(await central.run('select revoked_at from phone_passes')).toEqual([{ revoked_at: expect.any(String) }])

  const successor = await Host.create(new Account(true))
  successor.configure(SECOND)
  await successor.run('restore', join(host.clone, 'saved'), '--region', 'weur')
  const returned = await Organiser.signIn(successor.account.fetch, organiser.email)
  expect(await seenBy(returned)).toEqual(before)
  await returned.post(`/tournaments/${largest}/restore-points/${before.points.restorePoints[0].number}/restore`, {})
})

test('a restore overwrites only when told to, and covers a database that is new or gone', async () => {
  const host = await Host.create()
  const { account } = host
  host.configure(SECOND)
  await host.run('deploy', '--domain', 'chess.example.org')
  await addClub(account, 'early')
  await host.run('backup', 'saved')
  host.configure(SECOND + THIRD)
  await host.run('deploy')
  await addClub(account, 'late')

  const restore = ['restore', 'saved', '--empty-others'] as const
  await expect(host.run('restore', 'saved', '--overwrite')).rejects.toThrow('it adds DB_3')
  await expect(host.run(...restore)).rejects.toThrow('Pass --overwrite')
  await expect(host.answer('to go on', 'yes', ...restore)).rejects.toThrow('Nothing was changed')
  expect(await clubsIn(account)).toEqual([['early', 'late'], ['early', 'late'], ['late']])

  account.databases.all.splice(1, 1)
  account.failing = new RegExp(`${account.databases.all[0].uuid}/import`)
  await expect(host.run(...restore, '--overwrite')).rejects.toThrow('partly restored')
  account.failing = undefined
  await host.answer('to go on', 'roundcall', ...restore)
  expect(await clubsIn(account)).toEqual([['early'], [], ['early']])
  expect(account.worker.get('DB_2').id).toBe(account.databases.named('roundcall-2').uuid)
  expect([account.worker.domains, account.worker.subdomain.enabled]).toEqual([['chess.example.org'], false])

  host.configure(SECOND)
  await expect(host.run('backup')).rejects.toThrow('has DB_3 and wrangler.toml lacks it')
})

test('Time Travel takes every database to one moment, migrates it, and restarts the objects', async () => {
  const host = await Host.create()
  const { account } = host
  const { databases, worker } = account
  for (const name of ['roundcall', 'roundcall-2']) await databases.create(name).d1.migrate(MIGRATIONS.slice(0, 1))
  await addClub(account, 'early')
  const moment = await databases.mark()
  host.configure(SECOND + THIRD)
  await host.run('deploy')
  await addClub(account, 'late')

  const restore = (time) => host.run('restore', '--at', time, '--overwrite', '--empty-others')
  await expect(restore('2026-12-01 18:00')).rejects.toThrow('with its zone')
  await expect(restore('2020-01-01T00:00Z')).rejects.toThrow('did not exist')
  account.failing = new RegExp(`${databases.all[1].uuid}/time_travel/bookmark`)
  await expect(restore(moment)).rejects.toThrow('time-travel')
  expect(databases.log).toEqual([])

  account.failing = undefined
  await restore(moment)
  expect(databases.log).toEqual(['import roundcall-3', 'travel roundcall-2', 'travel roundcall'])
  expect(await clubsIn(account)).toEqual([['early'], ['early'], []])
  for (const { d1 } of databases.all) expect((await d1.content()).d1_migrations).toHaveLength(MIGRATIONS.length)
  expect([worker.deployments.length, worker.deployments[0].strategy]).toEqual([2, { mode: 'immediate' }])
})

test('going forward again from an older clone does not deploy its code on newer tables', async () => {
  const host = await Host.create()
  const { databases, worker } = host.account
  await databases.create('roundcall').d1.migrate()
  const before = await databases.mark()
  host.write('migrations/9999_later.sql', 'create table later (id text);')
  await host.run('deploy')
  const after = await databases.mark()
  rmSync(join(host.clone, 'migrations/9999_later.sql'))
  await host.run('restore', '--at', before)
  await expect(host.run('restore', '--at', after)).rejects.toThrow('newer version')
  expect([databases.log.length, worker.deployments.length]).toEqual([2, 2])
})

test("a site's private backup is rehearsed on another environment, which the undo command names too", async () => {
  const production = await Host.create()
  production.configure(SECOND)
  for (const name of ['roundcall', 'roundcall-2']) {
    const { d1 } = production.account.databases.create(name)
    await d1.migrate()
    await d1.insert('tournaments', tournamentIn('DB_2'))
  }
  const saved = join(production.clone, 'saved')
  mkdirSync(saved)
  await production.run('backup', 'saved')
  expect(readdirSync(saved).map((file) => statSync(join(saved, file)).mode & 0o777)).toEqual(Array(4).fill(0o600))
  expect(readFileSync(join(saved, '.gitignore'), 'utf8')).toBe('*\n')

  const host = await Host.create()
  const { account } = host
  const configure = (blocks) =>
    host.configure(`\n[env.staging]\nname = "roundcall"\n${blocks.replaceAll('[[', '[[env.staging.')}`)
  configure(block('DB', 'staging'))
  await host.run('deploy', '--env', 'staging')
  await addClub(account, 'trial')
  host.write('my site.env', '')
  const restore = () => host.run('restore', saved, '-e', 'staging', '--env-file', 'my site.env', '--overwrite')

  const theirs = account.databases.create('theirs').d1
  await theirs.migrate()
  await theirs.insert('tournaments', tournamentIn('DB_3'))
  configure(block('DB', 'staging') + block('DB_2', 'theirs'))
  await expect(restore()).rejects.toThrow("another site's tournaments")

  configure(block('DB', 'staging') + block('DB_2', 'staging-2'))
  account.failing = new RegExp(`${account.databases.all[0].uuid}/import`)
  await expect(restore()).rejects.toThrow('Keep the undo command of the first run')
  account.failing = undefined
  const output = await restore()
  expect(output).toMatch(
    /in "staging", "staging-2" of .*\nby the backup of \S+ from "roundcall", "roundcall-2" of roundcall/,
  )
  expect(output).toMatch(/npm run restore -- --at \S+ --env=staging '--env-file=my site.env'\n/)
  expect(account.databases.log).toEqual(['import staging-2', 'import staging-2', 'import staging'])
})

test("a site's backup goes into the databases of npm run dev, and comes out of them again", async () => {
  const host = await Host.create()
  const about = `typed \\n\nBEGIN TRANSACTION; ${'🏆'.repeat(100_000)}`
  host.configure(SECOND)
  await host.run('deploy')
  await host.account.databases.all[1].d1.insert('clubs', club('large', about))
  await host.run('backup', 'remote')

  await host.run('dev')
  await host.run('backup', 'empty', '--local')
  const { databases } = JSON.parse(readFileSync(join(host.clone, 'empty/backup.json'), 'utf8'))
  expect(databases.map(({ binding }) => binding)).toEqual(['DB', 'DB_2'])
  await host.run('restore', 'remote', '--local', '--overwrite')
  await host.run('backup', 'local', '--local')
  const copy = new DatabaseSync(join(host.clone, 'local/DB_2.sqlite'))
  expect(copy.prepare('select about from clubs').get().about).toBe(about)
  copy.close()
})
