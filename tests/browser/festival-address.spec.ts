import { agree, button, clubEvent } from './desk'
import { expectNoSidewaysScroll } from './hall'
import { test } from './network'
import { expectAccessible } from './screens'
import { expect, screenshots } from './support'

test("one poster leads a parent to a child's board, through a move and without a network", async ({
  page,
  organiser,
  newPhone,
  network,
}) => {
  const [a, b] = [await clubEvent(organiser, 8), await organiser.create()]
  await organiser.send(
    b,
    { type: 'add-players', players: ['Keller, Mia', 'Keller, Tom', 'Smit, Jo'].map((name) => ({ name })) },
    { type: 'update-settings', changes: { firstBoard: 41 } },
  )
  const sections = [
    { id: a, label: 'Open' },
    { id: b, label: 'Youth' },
  ]
  const festival = await organiser.post('/festivals', { name: 'Spring Festival', sections })
  await page.goto(`/festivals/${festival.id}/share`)
  await page.getByRole('radio', { name: 'Anyone with the link' }).click()
  await agree(page, 'Make public')
  const address = await page.getByLabel('One address for all sections', { exact: true }).inputValue()
  await screenshots(page, 'festival-share')
  await page.goto(`/tournaments/${b}/poster`)
  await expect(page.getByRole('img', { name: `QR code for ${address}` })).toBeVisible()
  await page.goto(`/festivals/${festival.id}/hall`)

  const phone = await newPhone({ serviceWorkers: 'allow' })
  await phone.goto(address)
  await phone.getByRole('searchbox').fill('hal')
  await button(phone, 'Follow').click()
  const card = phone.getByRole('article', { name: 'Hal' })
  await expect(card).toContainText('Open')
  await phone.getByRole('navigation').getByRole('link', { name: 'Open', exact: true }).click()
  await expect(card).toContainText('Open')

  await organiser.post(`/festivals/${festival.id}/moves`, { player: 'p8', from: a, to: b })
  await organiser.send(b, { type: 'pair-round', round: 1 }, { type: 'publish-round', round: 1 })
  await expect(card).toContainText(/Youth.*Round 1, board 41, /)
  await expect(page.getByRole('heading', { name: 'Youth · Round 1 by name' })).toBeVisible()
  await screenshots(page, 'festival-hall')

  await phone.getByRole('link', { name: 'Spring Festival' }).click()
  await phone.getByRole('searchbox').fill('42')
  await expect(phone.getByRole('listitem').filter({ hasText: 'Round 1, board 42' })).toHaveCount(2)
  await expectNoSidewaysScroll(phone)
  await expectAccessible(phone)
  await screenshots(phone, 'festival-search')

  const workers = () => phone.evaluate(async () => (await navigator.serviceWorker.ready).scope)
  expect(await workers()).toBe(`${network.origin}/f/`)
  await expect
    .poll(() => phone.evaluate(async () => !!(await caches.match('/t/-/offline', { ignoreVary: true }))))
    .toBe(true)
  network.cut()
  await phone.goto(address)
  await expect(card).toContainText(/Last known.*board 41/s)
  await expect(phone.getByRole('heading', { level: 1 })).toHaveText('Spring Festival')
})
