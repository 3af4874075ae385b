import { spawnSync } from 'node:child_process'
import { expect, test, watchFaults } from './support'

const setResult = (board, result) => ({ type: 'set-result', round: 1, board, result })

test('a server that is killed loses nothing that was confirmed, and signs nobody out', async ({ server }) => {
  const organiser = await server.signUp()
  const id = await organiser.createSample()
  await organiser.send(id, { type: 'pair-round', round: 1 }, setResult(1, '1-0'), setResult(2, '1/2-1/2'))
  const everything = () =>
    Promise.all(['', '/log', '/restore-points'].map((part) => organiser.get(`/tournaments/${id}${part}`)))
  const before = await everything()

  await server.stop('SIGKILL')
  await server.start()

  expect(await everything()).toEqual(before)
  await organiser.send(id, setResult(3, '0-1'))
  expect((await organiser.read(id)).revision).toBe(before[0].revision + 1)
})

test('the app, its assets and the API are served, and none of the runtime’s own endpoints', async ({ server }) => {
  const page = await (await server.fetch('/tournaments/anything')).text()
  const script = await server.fetch(page.match(/src="(\/assets\/[^"]+)"/)[1])
  expect(script.headers.get('Content-Type')).toContain('javascript')
  expect(await (await server.fetch('/api/health')).json()).toEqual({ status: 'ok' })
  for (const path of ['/cdn-cgi/local/explorer/api/d1/database', '/cdn-cgi/local/scheduled']) {
    const response = await server.fetch(path)
    expect(response.ok ? await response.text() : page, path).toBe(page)
  }
})

test('the app runs no script but its own, and a test hears of one that is blocked', async ({ browser, server }) => {
  const context = await browser.newContext()
  const faults = []
  await watchFaults(context, faults)
  const page = await context.newPage()
  const response = await page.goto(`${server.origin}/tournaments/anything`)
  expect(response.headers()['content-security-policy']).toContain("frame-ancestors 'none'")
  await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement('script'), { text: 'window.hasRun = true' }))
  })
  await expect.poll(() => faults).toEqual([expect.stringContaining('script-src-elem blocked inline')])
  expect(await page.evaluate(() => window.hasRun)).toBeUndefined()
  await context.close()
})

test('a second server on the same data folder is refused', ({ server }) => {
  const args = ['dist/cli/roundcall.js', 'serve', '--port', '0', '--data', server.data]
  const second = spawnSync(process.execPath, args, { encoding: 'utf8', timeout: 60_000 })
  expect([second.status, second.stderr]).toEqual([5, expect.stringContaining('Another Roundcall server')])
})
