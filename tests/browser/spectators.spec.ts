import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { agree, button, clubEvent, dialog, menuItem, playRound } from './desk'
import { expectNoSidewaysScroll, test } from './hall'
import { expectAccessible } from './screens'
import { expect, screenshots } from './support'

const CASES = process.env.ROUNDCALL_CASES

/** An event after four rounds, with the boards that the reference programs give for round 5, by starting rank. */
const UNDER_WAY = CASES
  ? {
      file: join(CASES, 'real/javafo-sample-gros-2010.trf'),
      boards: `1-2 3-4 5-6 7-13 11-21 23-12 19-16 17-52 35-18 8-24 9-26 37-10 14-29 45-15 46-20 27-38 34-30 39-31
        41-32 42-33 44-48 25-49 40-50 51-36`,
    }
  : { file: 'tests/fixtures/public/after-round-4.trf', boards: '2-3 1-5 10-6 7-17 16-4 9-11 13-8 12-15 14-18' }

const HOSTILE = '<script>alert(1)</script>"><img src=x onerror=alert(2)>&amp;'

async function published(organiser, size = 7) {
  const id = await clubEvent(organiser, size)
  await organiser.send(id, { type: 'set-publishing', visibility: 'listed', newRounds: 'standings' })
  await playRound(organiser, id, 1)
  return { id, home: `/t/${(await organiser.read(id)).slug}` }
}

test('an imported event is paired and published, and its QR code leads a phone to the boards', async ({
  page,
  organiser,
  newPhone,
}) => {
  await page.goto('/import')
  await page.getByLabel('TRF file or Roundcall backup').setInputFiles(UNDER_WAY.file)
  await button(page, 'Import tournament').click()
  await button(page, /^Pair round 5/).click()
  await agree(page, 'Pair')
  await button(page, 'More').click()
  await menuItem(page, 'QR code').click()
  await button(page, 'Open it to anyone with the link').click()
  // Children played in the real event.
  if (CASES) {
    await page.getByLabel('Full names').check()
    await button(page, 'Make public').click()
  }
  const label = await dialog(page)
    .getByRole('img', { name: /^QR code for / })
    .getAttribute('aria-label')
  await screenshots(page, 'qr-dialog')
  await button(page, 'Close').click()

  const phone = await newPhone()
  await phone.goto(label.replace('QR code for ', ''))
  await expect(phone.getByText('The first pairings are not out yet.')).toBeVisible()
  await screenshots(phone, 'before-round-one')
  await button(page, 'Publish round 5').click()
  await agree(page, 'Publish')

  await expect(phone.getByRole('heading', { name: 'Round 5' })).toBeVisible()
  await expect(phone.getByText('Paired by the FIDE Dutch system')).toBeVisible()
  const { players } = await organiser.read(new URL(page.url()).pathname.split('/')[2])
  const names = UNDER_WAY.boards.split(/[\s-]+/).map((rank) => players.find(({ id }) => id === `p${rank}`).name)
  await expect(phone.getByRole('cell').getByRole('link')).toHaveText(names)
  await expectNoSidewaysScroll(phone)
  await screenshots(phone, 'imported')
})

test('without JavaScript a player finds a name, reads the board and switches language', async ({
  organiser,
  newPhone,
}) => {
  const { home } = await published(organiser)
  const phone = await newPhone({ javaScriptEnabled: false })
  await phone.goto(home)
  await phone.getByRole('searchbox').fill('BEN')
  await button(phone, 'Search').click()
  await expect(button(phone, 'Follow')).toHaveCount(0)
  await phone.getByRole('table').getByRole('link').click()
  await expect(phone.getByText('Round 1, board 2, Black against Eva')).toBeVisible()
  await expect(phone.getByText('Lost (1-0)')).toBeVisible()
  await phone.getByRole('link', { name: 'Nederlands' }).click()
  await phone.getByRole('link', { name: 'Stand', exact: true }).click()
  await expect(phone.getByRole('heading', { name: 'Stand na ronde 1' })).toBeVisible()
})

test('where sockets fail the page asks by itself, and keeps what was being typed', async ({ organiser, newPhone }) => {
  const { id, home } = await published(organiser)
  const phone = await newPhone()
  await phone.clock.install()
  await phone.routeWebSocket('**/live', (socket) => socket.close())
  await phone.goto(home)
  await phone.getByRole('searchbox').fill('Ca')
  await organiser.send(id, { type: 'pair-round', round: 2 })
  await expect(async () => {
    await phone.clock.runFor(15_000)
    await expect(phone.getByRole('heading', { name: 'Round 2' })).toBeVisible({ timeout: 500 })
  }).toPass()
  await expect(phone.getByRole('searchbox')).toBeFocused()
  await expect(phone.getByRole('searchbox')).toHaveValue('Ca')
})

test('every page is accessible, fits a phone, needs at most 30 KB of script and keeps names as text', async ({
  organiser,
  newPhone,
}) => {
  const { id, home } = await published(organiser)
  await organiser.send(
    id,
    { type: 'update-settings', changes: { name: HOSTILE } },
    { type: 'edit-player', player: 'p1', changes: { name: HOSTILE, club: HOSTILE, title: 'FM' } },
    { type: 'pair-round', round: 2 },
  )
  const phone = await newPhone()
  const scripts = new Map()
  phone.on('response', (response) => {
    if (response.request().resourceType() === 'script' && !scripts.has(response.url()))
      scripts.set(response.url(), response.body())
  })
  await phone.goto(home)
  await phone.getByRole('searchbox').fill('script')
  await expect(phone.getByRole('search').getByRole('link')).toHaveText(HOSTILE)
  await button(phone, 'Follow').click()
  await expect(phone.getByRole('article')).toContainText(HOSTILE)

  const paths = ['', '/rounds/2/names', '/standings', '/crosstable', '/players', '/players/p1', '/embed/standings']
  for (const address of [...paths.map((path) => home + path), `/t/?q=${encodeURIComponent(HOSTILE)}`]) {
    await phone.goto(address)
    await expect(phone.getByRole('main')).toContainText(HOSTILE)
    await expect(phone.locator('img, script:not([src])')).toHaveCount(0)
    await expectNoSidewaysScroll(phone)
    await expectAccessible(phone)
  }
  const compressed = (await Promise.all(scripts.values())).reduce((sum, body) => sum + gzipSync(body).length, 0)
  expect(compressed).toBeGreaterThan(0)
  expect(compressed, "The spectators' script, gzipped, is too large for a hall's Wi-Fi").toBeLessThanOrEqual(30_000)
})

test("the Share tab, the poster and the hall view are accessible, and carry the hall network's address", async ({
  page,
  organiser,
}) => {
  const { id, home } = await published(organiser)
  await organiser.send(id, { type: 'update-settings', changes: { name: HOSTILE } })
  const origin = 'http://192.0.2.7:8787'
  await page.route('**/api/v1/hall', (route) => route.fulfill({ json: { origin } }))
  for (const path of ['share', 'poster', 'hall']) {
    await page.goto(`/tournaments/${id}/${path}`)
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(HOSTILE)
    if (path === 'share') await expect(page.getByLabel('Address', { exact: true })).toHaveValue(origin + home)
    else await expect(page.getByRole('img', { name: `QR code for ${origin}${home}` })).toBeVisible()
    await expectAccessible(page)
  }
})

test('the hall view cycles by itself through what is published', async ({ page, organiser }) => {
  const { id } = await published(organiser, 40)
  await organiser.send(id, { type: 'set-publishing', newRounds: 'draft' }, { type: 'pair-round', round: 2 })
  await page.clock.install()
  await page.goto(`/tournaments/${id}/hall`)
  const heading = page.getByRole('heading', { level: 2 })
  await expect(heading).toHaveText(/^Round 1 by name.*1 of 2$/)
  await page.clock.runFor(12_000)
  await expect(heading).toHaveText(/^Round 1 by name.*2 of 2$/)
  await page.keyboard.press(' ')
  await screenshots(page, 'hall-names')
  await page.keyboard.press('ArrowRight')
  await expect(heading).toHaveText('Round 1 · Results')
  await screenshots(page, 'hall-results')
  await page.keyboard.press('ArrowRight')
  await expect(heading).toHaveText(/^Standings after round 1/)
  await screenshots(page, 'hall-standings')
  await organiser.send(id, { type: 'publish-round', round: 2 })
  await expect(heading).toHaveText(/^Round 2 by name.*1 of 2$/)
})
