import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { expect, onTestFinished, test } from 'vitest'
import { Account } from './account'

test('one command fills an empty account, and a second run only deploys', async () => {
  const account = new Account()
  const env = { ...process.env, NODE_ENV: 'production', ...(await account.open()) }
  onTestFinished(() => account.close())
  const deploy = () => promisify(execFile)('npm', ['run', '-s', 'deploy'], { env })

  await deploy()
  expect(account.databases.map(({ name }) => name)).toEqual(['roundcall'])
  expect(account.queues.map(({ queue_name, consumers }) => [queue_name, consumers.length]).sort()).toEqual([
    ['roundcall-analysis', 1],
    ['roundcall-dead-letters', 1],
    ['roundcall-pairing', 1],
  ])
  expect(account.secrets).toMatchObject([{ name: 'BETTER_AUTH_SECRET', text: expect.stringMatching(/^[\da-f]{64}$/) }])
  expect(account.uploads[0].tablesThen).toContain('tournaments')
  expect(account.uploads[0].bindings.find(({ name }) => name === 'DB')).toMatchObject({
    database_id: account.databases[0].uuid,
  })

  await deploy()
  expect(account.uploads).toHaveLength(2)
  expect([account.databases.length, account.queues.length, account.secrets.length]).toEqual([1, 3, 1])
})
