import { spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync } from 'node:fs'
import { request } from 'node:http'
import { json } from 'node:stream/consumers'
import { clubEvent, playRound } from './desk'
import { expect, test, watchFaults } from './support'

const setResult = (board, result) => ({ type: 'set-result', round: 1, board, result })

test('a server killed amid results and a queued pairing loses nothing, and applies nothing twice', async ({
  server,
}) => {
  const organiser = await server.signUp()
  const [quiet, playing, pairing] = [
    await clubEvent(organiser),
    await clubEvent(organiser, 120),
    await clubEvent(organiser, 2_000),
  ]
  await playRound(organiser, quiet, 1)
  await playRound(organiser, pairing, 1)
  await organiser.send(playing, { type: 'pair-round', round: 1 })
  const everything = () =>
    Promise.all(['', '/log', '/restore-points'].map((part) => organiser.get(`/tournaments/${quiet}${part}`)))
  const before = await everything()
  const boards = Array.from({ length: 60 }, (_, index) => index + 1)
  async function enterAll(answers) {
    for (const board of boards) {
      const response = await organiser.command(playing, setResult(board, '0-1'), {
        'Idempotency-Key': `board ${board}`,
      })
      if (!response.ok) break
      answers.push(await response.json())
    }
    return answers
  }

  const confirmed = []
  const typing = enterAll(confirmed).catch(() => {})
  await expect.poll(() => confirmed.length, { intervals: [5] }).toBeGreaterThan(2)
  const { job } = await (await organiser.command(pairing, { type: 'pair-round', round: 2 })).json()
  await server.stop('SIGKILL')
  await typing
  await server.start()

  expect(await everything()).toEqual(before)
  const survived = (await organiser.read(playing)).rounds[0].boards.slice(0, confirmed.length)
  expect(survived.map(({ result }) => result)).toEqual(confirmed.map(() => '0-1'))
  expect((await enterAll([])).slice(0, confirmed.length)).toEqual(confirmed)
  const { rows } = await organiser.get(`/tournaments/${playing}/log`)
  expect(rows.flatMap(({ entry }) => (entry.kind === 'result-set' ? entry.board : [])).reverse()).toEqual(boards)

  expect(await organiser.endOf(pairing, job.id)).toMatchObject({ status: 'done' })
  expect((await organiser.read(pairing)).rounds.map((round) => round.boards.length)).toEqual([1_000, 1_000])
})

test('an upload past the limit is refused while it is still being sent', async ({ server }) => {
  const { cookie } = await server.signUp()
  const headers = { Cookie: cookie, 'Content-Length': 50_000_000 }
  const upload = request(`${server.origin}/api/v1/tournaments/import`, { method: 'POST', headers })
  upload.write(Buffer.alloc(100_000))
  const [response] = await once(upload, 'response')
  expect([response.statusCode, await json(response)]).toMatchObject([413, { code: 'too-large' }])
  upload.destroy()
})

test('a browser reads the refusal of an upload past the limit', async ({ page, organiser }) => {
  await page.goto('/')
  const upload = async () => {
    const response = await fetch('/api/v1/tournaments/import', {
      method: 'POST',
      body: new Blob([new Uint8Array(20_000_000)]),
    })
    return (await response.json()).message
  }
  for (let count = 0; count < 3; count++)
    expect(await page.evaluate(upload)).toBe('That is too large. The limit is 5 MB.')
  expect(await organiser.get('/tournaments')).toEqual({ tournaments: [] })
})

test('a browser may keep built files and texts for good, but not the page, whatever address it was asked for', async ({
  server,
}) => {
  const isKept = async (path) => (await server.fetch(path)).headers.get('Cache-Control').includes('immutable')
  const files = readdirSync('dist/client/assets')
  for (const ending of ['.js', '.css', '.json']) {
    expect(await isKept(`/assets/${files.find((name) => name.endsWith(ending))}`), ending).toBe(true)
  }
  for (const path of ['/', '/favicon.svg', '/assets/gone.js']) expect(await isKept(path), path).toBe(false)
})

test('the app, its assets and the API are served, and none of the runtime’s own endpoints', async ({ server }) => {
  const page = await (await server.fetch('/tournaments/anything')).text()
  const script = await server.fetch(page.match(/src="(\/assets\/[^"]+)"/)[1])
  expect(script.headers.get('Content-Type')).toContain('javascript')
  expect(await (await server.fetch('/api/health')).json()).toEqual({ status: 'ok' })
  for (const path of [
    'local/explorer/api/d1/database',
    'local/scheduled',
    'local/email',
    'local/platform-proxy',
    'image/width=1/favicon.svg',
  ]) {
    const response = await server.fetch(`/cdn-cgi/${path}`)
    expect([response.status, await response.text()], path).toEqual([404, ''])
  }
  expect(new URL(server.origin).hostname).toBe('127.0.0.1')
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
