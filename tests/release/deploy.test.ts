import { execFile } from 'node:child_process'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'
import { club, MIGRATIONS, tournamentIn } from '../d1'
import { Account } from './account'
import { block, Host, SECOND, THIRD } from './host'

const OFF = { enabled: false, previews_enabled: false }

const placesIn = ({ databases }) => databases.all.map(({ name, region }) => `${name} ${region}`)

test('one command fills an empty account, and a second run only deploys', async () => {
  const { account, env } = await Host.create(new Account(true))
  const { databases, queues, worker } = account
  const deploy = () => promisify(execFile)('npm', ['run', '-s', 'deploy'], { env })

  await deploy()
  expect(placesIn(account)).toEqual(['roundcall enam'])
  expect(queues.map(({ queue_name, consumers }) => [queue_name, consumers.length]).sort()).toEqual([
    ['roundcall-analysis', 1],
    ['roundcall-dead-letters', 1],
    ['roundcall-pairing', 1],
  ])
  const secret = worker.get('BETTER_AUTH_SECRET').text
  expect(secret).toMatch(/^[\da-f]{64}$/)
  expect(worker.get('DB').id).toBe(databases.all[0].uuid)
  expect((await account.fetch('/api/health')).status).toBe(200)

  worker.bindings.push({ name: 'MAIL_FROM', type: 'plain_text', text: 'desk@example.org' })
  await deploy()
  expect(worker.deployments.map(({ strategy }) => strategy)).toEqual([{ mode: 'immediate' }, { mode: 'immediate' }])
  expect([databases.all.length, queues.length, worker.get('BETTER_AUTH_SECRET').text]).toEqual([1, 3, secret])
  expect(worker.get('MAIL_FROM').text).toBe('desk@example.org')
  expect(worker.subdomain.enabled).toBe(true)
})

test('a domain stays, and workers.dev stays off, when later deploys do not name it', async () => {
  const host = await Host.create()
  const { worker } = host.account
  await host.run('deploy', '--domain', 'chess.example.org', '--var', 'MAIL_FROM:desk@example.org')
  await host.run('deploy')
  expect([worker.domains, worker.subdomain]).toEqual([['chess.example.org'], OFF])
  expect(worker.get('MAIL_FROM').text).toBe('desk@example.org')
})

test('a first deploy that was cut short gets its address, and one that is switched off stays off', async () => {
  const host = await Host.create()
  const { account } = host
  account.failing = /^POST .*subdomain/
  await expect(host.run('deploy')).rejects.toThrow('safe to run it again')
  account.failing = undefined
  await host.run('deploy')
  expect(account.worker.subdomain.enabled).toBe(true)

  account.worker.subdomain = OFF
  account.failing = /^GET .*scripts\/roundcall\/subdomain/
  await expect(host.run('deploy')).rejects.toThrow('The stand-in refuses this')
  account.failing = undefined
  await host.run('deploy')
  expect(account.worker.subdomain).toEqual(OFF)
})

test('new code waits until every database has its migrations', async () => {
  const host = await Host.create()
  const { databases, worker } = host.account
  const migrated = () => Promise.all(databases.all.map(async ({ d1 }) => (await d1.tables()).includes('later')))
  host.configure(SECOND)
  await host.run('deploy')
  host.write('migrations/9999_later.sql', 'create table later (id text); create unique index one on clubs (about);')

  await expect(host.answer('[Y/n]', 'n', 'deploy')).rejects.toThrow('nothing was changed')
  expect(await migrated()).toEqual([false, false])

  const { d1 } = databases.named('roundcall')
  for (const id of ['a', 'b']) await d1.insert('clubs', club(id))
  await expect(host.run('deploy')).rejects.toThrow(/UNIQUE.*may not work until a deploy has finished/s)
  expect([await migrated(), worker.deployments.length]).toEqual([[false, true], 1])

  await d1.run('delete from clubs')
  await host.answer('[Y/n]', 'y', 'deploy')
  expect([await migrated(), worker.deployments.length]).toEqual([[true, true], 2])

  rmSync(join(host.clone, 'migrations/9999_later.sql'))
  await expect(host.run('deploy')).rejects.toThrow('newer version')
})

test("a no to one of wrangler's own questions is not taken for a deploy", async () => {
  const host = await Host.create()
  await host.run('deploy')
  host.account.worker.lastDeployedFrom = 'api'
  await expect(host.answer('(Y/n)', 'n', 'deploy')).rejects.toThrow('run it again.\r\nThe new code was not deployed')
})

test('a site keeps the name that it was given, and no other Worker gets its database', async () => {
  const host = await Host.create()
  const { databases, worker } = host.account
  host.configure('', (text) => text.replace('"roundcall"', '"other"'))
  await databases.create('roundcall').d1.migrate()
  await databases.all[0].d1.insert('clubs', club('early'))
  await host.run('deploy', '--name', 'roundcall')
  await host.run('backup', 'saved', '--name', 'roundcall')
  host.write('migrations/9999_later.sql', 'create table later (id text);')

  const reason = 'The database "roundcall" belongs to the Worker "roundcall"'
  await expect(host.run('deploy', '--name', 'staging')).rejects.toThrow(reason)
  await expect(host.run('restore', 'saved', '--name', 'absent', '--overwrite')).rejects.toThrow(reason)
  expect(await databases.all[0].d1.tables()).not.toContain('later')
  host.account.failing = /^POST .*versions|^PUT .*scripts\/roundcall(\?|$)/
  await expect(host.run('deploy', '--name', 'roundcall')).rejects.toThrow('may not work until a deploy has finished')
  expect(worker.deployments).toHaveLength(1)
})

test.each(['config', 'name', 'profile'])('--%s is refused where npm takes it for itself', async (option) => {
  const { env } = await Host.create()
  const run = promisify(execFile)('npm', ['run', '-s', 'backup', `--${option}=staging`], { env })
  await expect(run).rejects.toThrow(`npm took --${option} for itself`)
})

test('a region holds for databases and objects, also those that come later', async () => {
  const host = await Host.create()
  const { account } = host
  await expect(host.run('deploy', '--region', 'europe')).rejects.toThrow('weur  Western Europe')
  await host.run('deploy', '--region', 'weur', '--dry-run')
  expect([account.databases.all, account.queues]).toEqual([[], []])

  expect(await host.run('deploy', '--region', 'weur')).not.toContain('Warning')
  host.configure(SECOND)
  await host.run('deploy')
  expect(placesIn(account)).toEqual(['roundcall weur', 'roundcall-2 weur'])
  expect(account.worker.get('REGION').text).toBe('weur')

  host.configure(SECOND + THIRD)
  expect(await host.run('deploy', '--region=oc')).toMatch(/DB lies in weur, not in oc.*DB_2 lies in weur/s)
  expect([placesIn(account)[2], account.worker.get('REGION').text]).toEqual(['roundcall-3 oc', 'oc'])
})

test('a site of the first version gains a database beside its own, and cannot lose one', async () => {
  const host = await Host.create()
  const { databases, worker } = host.account
  await databases.create('roundcall', 'apac').d1.migrate(MIGRATIONS.slice(0, 1))
  host.configure(SECOND)
  await host.run('deploy')
  expect(placesIn(host.account)).toEqual(['roundcall apac', 'roundcall-2 apac'])
  expect(worker.get('DB_2').id).toBe(databases.all[1].uuid)
  for (const { d1 } of databases.all) expect((await d1.content()).d1_migrations).toHaveLength(MIGRATIONS.length)

  const { d1 } = databases.create('another-site')
  await d1.migrate()
  await d1.insert('users', { id: 'u', name: '', email: '', email_verified: 0, created_at: 0, updated_at: 0 })
  const further = databases.create('another-site-2').d1
  await further.migrate()
  await further.insert('tournaments', tournamentIn('DB_3'))
  for (const [blocks, reason] of [
    ['', /would vanish.*database_name = "roundcall-2"/s],
    [block('DB_3', 'roundcall-2'), 'has DB_2 and wrangler.toml lacks it'],
    [block('DB_2', 'renamed'), 'points DB_2 at another database'],
    [`${SECOND}database_id = "${databases.all[2].uuid}"`, 'points DB_2 at another database'],
    [SECOND + block('DB3', 'roundcall-3'), 'would never use the binding DB3'],
    [SECOND + block('DB_3', 'another-site'), "holds a site's accounts"],
    [SECOND + block('DB_3', 'another-site-2'), "holds another site's tournaments"],
  ]) {
    host.configure(blocks)
    await expect(host.run('deploy')).rejects.toThrow(reason)
  }
  host.configure(SECOND)
  databases.all.splice(1, 1)
  await expect(host.run('deploy')).rejects.toThrow('DB_2 has been deleted')
  expect([databases.all.length, worker.deployments.length]).toEqual([3, 1])
})

test('where the Worker is gone, the directory still tells which databases the site needs', async () => {
  const host = await Host.create()
  const { d1 } = host.account.databases.create('roundcall')
  await d1.migrate()
  await d1.insert('tournaments', tournamentIn('DB_2'))
  await expect(host.run('deploy')).rejects.toThrow('tournaments in DB_2')
})

test('a live site that has lost a binding takes its own database back', async () => {
  const host = await Host.create()
  const { databases, worker } = host.account
  await host.run('deploy')
  await databases.create('roundcall-2').d1.migrate()
  for (const { d1 } of databases.all) await d1.insert('tournaments', tournamentIn('DB_2'))
  host.configure(SECOND)
  await host.run('deploy')
  expect(worker.get('DB_2').id).toBe(databases.all[1].uuid)
})

test("an environment's own Worker and database are the ones that are checked, migrated and deployed", async () => {
  const host = await Host.create()
  const { databases, worker } = host.account
  const staging = block('DB', 'staging').replace('[[', '[[env.staging.')
  host.configure(`\n[env.staging]\nname = "roundcall"\n${staging}`, (text) => text.replace('"roundcall"', '"other"'))
  await host.run('deploy', '--env', 'staging', '--region', 'eeur')
  expect(placesIn(host.account)).toEqual(['staging eeur'])
  expect([worker.get('DB').id, worker.get('REGION').text]).toEqual([databases.all[0].uuid, 'eeur'])
  expect(worker.get('BETTER_AUTH_SECRET')).toBeDefined()
})
