import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { RESERVE_BYTES, ROOM_TO_READ } from '../../cli/serve/disk'
import { describeFailure } from '../../schema/problems'
import { Organiser } from '../organiser'
import { Server } from '../server'
import { admit } from '../staff'
import { button, clubEvent, openRound, storedResults } from './desk'
import { test as inHall } from './hall'
import { issuePass } from './league'
import { FOLDER } from './released-data'
import { expectSound } from './screens'
import { expect, screenshots } from './support'

const DISK_FULL = { code: 'storage-full', medium: 'disk' } as const
const CAUSE = describeFailure(DISK_FULL, 'en')

/** These tests have a server of their own, whose disk they can fill. */
const test = inHall.extend({
  server: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await new Server([
        process.execPath,
        '--import',
        './tests/small-disk.mjs',
        'dist/cli/roundcall.js',
      ]).start()
      await use(server)
      await server.dispose()
    },
    { scope: 'worker', timeout: 120_000 },
  ],
})

const fillDisk = ({ data }: Server) => writeFileSync(join(data, 'disk-size'), String(RESERVE_BYTES))
const freeDisk = ({ data }: Server) => rmSync(join(data, 'disk-size'), { force: true })
const reserveOf = ({ data }: Server) => statSync(join(data, 'reserve')).size

/** The files of the data folder that hold these words. A journal may go while it is being looked for. */
function filesWith({ data }: Server, words: string) {
  const holds = (file) => {
    try {
      return readFileSync(join(data, file)).includes(words)
    } catch (error) {
      if (['ENOENT', 'EISDIR'].includes(error.code)) return false
      throw error
    }
  }
  return readdirSync(data, { recursive: true }).filter(holds)
}

async function publishedEvent(organiser) {
  const id = await clubEvent(organiser, 8)
  await organiser.send(id, { type: 'pair-round', round: 1 }, { type: 'publish-round', round: 1, level: 'results' })
  return { id, slug: (await organiser.read(id)).slug }
}

test.afterEach(({ server }) => freeDisk(server))

test('on a full disk all can be read, the cause is named, and results wait until there is room', async ({
  page,
  server,
  organiser,
  newPhone,
}) => {
  const { id, slug } = await publishedEvent(organiser)
  const phonePage = await issuePass(organiser, id)
  const health = async () => {
    const response = await server.fetch('/api/health')
    return [response.status, await response.json()]
  }
  fillDisk(server)
  expect(await health()).toMatchObject([507, DISK_FULL])
  expect(reserveOf(server)).toBe(RESERVE_BYTES - ROOM_TO_READ)

  await test.step('after a restart, the arbiter signs in and takes the backup', async () => {
    await server.stop()
    await server.start()
    expect(await health()).toMatchObject([507, DISK_FULL])
    const again = await Organiser.signIn(server.fetch, organiser.email)
    for (const format of ['backup', 'trf26'])
      expect(await (await again.request('GET', `/tournaments/${id}/export/${format}`)).text()).toContain('Ana')
    expect(await (await server.fetch(`/t/${slug}`)).text()).toContain('Ana')
  })

  await test.step('a large upload gets the cause, and no broken connection', async () => {
    for (let count = 0; count < 3; count++)
      await expect(organiser.import(new Uint8Array(4_000_000))).rejects.toThrow(CAUSE)
  })

  await test.step('the pages name the cause before anything is entered', async () => {
    await page.goto('/')
    await expect(page.getByText(CAUSE)).toBeVisible()
    await expectSound(page, 'disk-full-dashboard')
    await openRound(page, id, 1)
    await expect(page.getByText(CAUSE)).toBeVisible()
  })

  const steward = await newPhone()
  await test.step('results wait on the desk and on a phone', async () => {
    await button(page, 'Enter results (4 left)').click()
    await page.keyboard.type('12')
    await expect(page.getByText('The server cannot save at the moment. 2 changes are waiting.')).toBeVisible()
    await expect(page.getByText(CAUSE)).toBeVisible()
    await expectSound(page, 'disk-full-desk')
    await steward.goto(phonePage)
    for (const name of [/^Board 4:/, /Draw/, /^Save/]) await button(steward, name).click()
    await expect(steward.getByText(CAUSE)).toBeVisible()
    await screenshots(steward, 'disk-full-phone')
    expect(await storedResults(organiser, id)).toEqual([null, null, null, null])
  })

  await test.step('with room again they go out, and every notice goes by itself', async () => {
    const onlooker = await page.context().newPage()
    await onlooker.goto('/')
    await expect(onlooker.getByText(CAUSE)).toBeVisible()
    freeDisk(server)
    await expect.poll(() => storedResults(organiser, id)).toEqual(['1-0', '1/2-1/2', null, '1/2-1/2'])
    for (const each of [page, steward, onlooker]) await expect(each.getByText(CAUSE)).toBeHidden()
    expect([await health(), reserveOf(server)]).toEqual([[200, { status: 'ok' }], RESERVE_BYTES])
  })
})

test('on a full disk the server refuses a new preview, and the desk works it out itself', async ({
  page,
  server,
  organiser,
}) => {
  const { id } = await publishedEvent(organiser)
  await organiser.send(id, ...[1, 2, 3].map((board) => ({ type: 'set-result', round: 1, board, result: '1-0' })))
  fillDisk(server)
  await page.goto(`/tournaments/${id}/pairings/2/preview`)
  await expect(page.locator('tr[data-kind]').first()).toBeVisible()
  await screenshots(page, 'disk-full-preview')
  const path = `/tournaments/${id}/preview`
  await expect(organiser.post(path, {})).rejects.toThrow(CAUSE)

  freeDisk(server)
  await expect(() => organiser.post(path, {})).toPass()
  await expect.poll(async () => (await organiser.get(path)).preview, { timeout: 60_000 }).toBeTruthy()
  fillDisk(server)
  expect((await organiser.get(path)).preview).toBeTruthy()
})

test('on a full disk access can be taken away, but not given', async ({ server, organiser }) => {
  const { id } = await publishedEvent(organiser)
  const base = `/tournaments/${id}`
  const statusOf = async (answer: Promise<Response>) => (await answer).status
  const pass = await organiser.post(`${base}/phone-passes`, { role: 'steward', holder: 'Sam' })
  const club = await organiser.post('/clubs', { name: 'Rooks' })
  const colleague = await server.signUp()
  const scopes = [base, `/clubs/${club.id}`]
  for (const scope of scopes) {
    await admit(organiser, scope, colleague, 'editor')
    await organiser.post(`${scope}/invitations`, { role: 'editor' })
  }
  fillDisk(server)

  expect(await statusOf(organiser.request('DELETE', `${base}/phone-passes/${pass.id}`))).toBe(204)
  expect(await (await server.fetch(`/enter/${pass.code}/boards`)).json()).toMatchObject({ cause: 'revoked' })
  for (const scope of scopes) {
    const { members, invitations } = await organiser.get(`${scope}/members`)
    const member = `${scope}/members/${members.find(({ isYou }) => !isYou).id}`
    expect(await statusOf(organiser.request('PUT', member, { role: 'owner' }))).toBe(507)
    expect(await statusOf(organiser.request('POST', `${scope}/invitations`, { role: 'editor' }))).toBe(507)
    for (const path of [member, `${scope}/invitations/${invitations[0].id}`]) await organiser.request('DELETE', path)
    expect(await organiser.get(`${scope}/members`)).toMatchObject({ members: [{ isYou: true }], invitations: [] })
  }
  expect(await statusOf(organiser.request('DELETE', '/account/address/link'))).toBe(200)
  expect(await statusOf(organiser.request('DELETE', base))).toBe(507)
})

test('no page is kept on disk, and nothing of an event outlives "Delete for good" and a restart', async ({
  server,
  organiser,
}) => {
  const [kept, gone] = [await publishedEvent(organiser), await publishedEvent(organiser)]
  await organiser.send(gone.id, { type: 'add-players', players: [{ name: 'Zebulon' }] })
  const ask = async () => (await server.fetch(`/t/${gone.slug}/players`)).text()
  expect(await ask()).toContain('Zebulon')
  expect(filesWith(server, '<html')).toEqual([])
  expect(filesWith(server, 'Zebulon')).not.toEqual([])

  for (const path of ['', '/bin']) await organiser.request('DELETE', `/tournaments/${gone.id}${path}`)
  expect(await ask()).not.toContain('Zebulon')
  await server.stop('SIGKILL')
  await server.start()
  for (const words of ['Zebulon', gone.id, gone.slug]) expect(filesWith(server, words), words).toEqual([])
  expect(readdirSync(join(server.data, 'state/do/tournaments')).filter((name) => !name.startsWith('metadata'))).toEqual(
    [],
  )
  expect((await organiser.read(kept.id)).players).toHaveLength(8)
})

test('a start on a folder of 0.1.0 clears its cache of pages', async () => {
  const server = new Server()
  execFileSync('tar', ['-xzf', `${FOLDER}/data-0.1.0.tar.gz`, '-C', server.data])
  const blobs = join(server.data, 'state/cache/named_public/blobs')
  mkdirSync(blobs, { recursive: true })
  writeFileSync(join(blobs, 'page'), '<html>')
  try {
    await server.start()
    expect(existsSync(join(server.data, 'state/cache'))).toBe(false)
  } finally {
    await server.dispose()
  }
})

test('a local server keeps its rate limits, each by its own key, and none on disk', async ({ server, organiser }) => {
  const exportAccount = async (asker) => {
    const response = await asker.request('GET', '/account/export')
    await response.arrayBuffer()
    return response.status
  }
  // The count may start again once, at a full minute.
  let allowed = 0
  while (allowed <= 120 && (await exportAccount(organiser)) === 200) allowed++
  expect(allowed).toBeGreaterThanOrEqual(60)
  expect(allowed).toBeLessThanOrEqual(120)
  expect(await exportAccount(await server.signUp())).toBe(200)
  expect(existsSync(join(server.data, 'state/ratelimit'))).toBe(false)
})
