import { clubEvent, playRound } from './desk'
import { expectNoSidewaysScroll } from './hall'
import { test } from './mail-site'
import { expectAccessible } from './screens'
import { expect, screenshots } from './support'

const notice = (page) => page.getByText(/may be out of date\. It was last checked/)

test('pages are marked while the database is down, and come right by themselves', async ({
  organiser,
  server,
  newPhone,
}) => {
  const id = await clubEvent(organiser, 7)
  await organiser.send(id, { type: 'set-publishing', visibility: 'listed', newRounds: 'standings' })
  await playRound(organiser, id, 1)
  const home = `/t/${(await organiser.read(id)).slug}`
  const marked = { event: home, embed: `${home}/embed/standings`, list: '/t/' }
  const phones = []
  for (const path of Object.values(marked)) {
    const phone = await newPhone()
    await phone.clock.install()
    await phone.goto(path)
    phones.push(phone)
  }

  await server.database.exec('alter table tournaments rename to absent')
  for (const [index, name] of Object.keys(marked).entries()) {
    const phone = phones[index]
    await expect(async () => {
      await phone.reload()
      await expect(notice(phone)).toBeVisible({ timeout: 100 })
    }).toPass()
    await expectNoSidewaysScroll(phone)
    await screenshots(phone, `possibly-old-${name}`)
  }
  await expect(phones[0].getByText('Live', { exact: true })).toBeHidden()
  await expectAccessible(phones[0])

  const plain = await newPhone({ javaScriptEnabled: false })
  await plain.goto(`${home}/standings`)
  await expect(notice(plain)).toBeVisible()
  expect((await plain.goto('/t/?q=unasked')).status()).toBe(503)
  await expect(plain.getByText('This page cannot be shown just now')).toBeVisible()
  await screenshots(plain, 'unavailable')

  await server.database.exec('alter table absent rename to tournaments')
  for (const phone of phones) {
    await expect(async () => {
      await phone.clock.fastForward(15_000)
      await expect(notice(phone)).toBeHidden({ timeout: 2_000 })
    }).toPass()
  }
  await expect(plain.getByText('No listed tournament matches')).toBeVisible({ timeout: 30_000 })
})

async function followedEvent(organiser, phone) {
  const id = await clubEvent(organiser, 8)
  await organiser.send(id, { type: 'set-publishing', visibility: 'link', newRounds: 'standings' })
  await playRound(organiser, id, 1)
  const home = `/t/${(await organiser.read(id)).slug}`
  await phone.goto(home)
  await phone.getByRole('searchbox').fill('Ana')
  await phone.getByRole('button', { name: 'Follow' }).click()
  await expect(phone.locator('#followed')).toContainText('Round 1')
  return { id, home }
}

const comeBack = (phone) =>
  phone.evaluate(() => ['offline', 'online'].forEach((type) => dispatchEvent(new Event(type))))

test('a page and its cards do not go back to a marked copy with a round that was withdrawn', async ({
  organiser,
  server,
  newPhone,
}) => {
  const phone = await newPhone()
  const { id, home } = await followedEvent(organiser, phone)
  const read = async (path) => (await server.fetch(path)).text()
  const [page, card] = [await read(home), await read(`${home}/players/p1/now`)]
  await organiser.send(id, { type: 'publish-round', round: 1, level: 'draft' })
  await expect(phone.locator('#followed')).not.toContainText('Round 1')

  // Another data centre, which last checked two minutes ago.
  const mark = `<p id="possibly-old" data-ages="less than a minute|1 minute|2 minutes">
    It may be out of date. It was last checked 2 minutes ago</p>`
  const marked = (body) => (route) =>
    route.fulfill({ contentType: 'text/html', headers: { 'Roundcall-Possibly-Old': '120' }, body })
  await phone.route(`**${home}?*`, marked(page.replace(/<main[^>]*>/, `$&${mark}`)))
  await phone.route('**/now?*', marked(card))
  await comeBack(phone)
  await expect(notice(phone)).toContainText('less than a minute ago')
  await expect(phone.locator('html')).not.toHaveAttribute('data-connection', 'offline')
  // Once on the card and once on the page.
  await expect(phone.getByText('The first pairings are not out yet.')).toHaveCount(2)
})

test('a phone that was away takes a marked copy that is newer than its page', async ({
  organiser,
  server,
  newPhone,
}) => {
  const phone = await newPhone()
  await phone.routeWebSocket('**/live', (socket) => socket.close())
  const { id, home } = await followedEvent(organiser, phone)
  await phone.context().setOffline(true)
  await organiser.send(id, { type: 'pair-round', round: 2 })
  await expect.poll(async () => (await server.fetch(home)).text()).toContain('Round 2')
  await server.database.exec('alter table tournaments rename to absent')
  try {
    await expect.poll(async () => (await server.fetch(home)).headers.has('Roundcall-Possibly-Old')).toBe(true)
    await phone.clock.setSystemTime(Date.now() + 600_000)
    await phone.context().setOffline(false)
    await expect(notice(phone)).toContainText('less than a minute ago', { timeout: 20_000 })
    await expect(phone.getByRole('table')).toContainText('Round 2')
    await expect(phone.locator('#followed')).toContainText('Round 2')
    await screenshots(phone, 'possibly-old-newer')
  } finally {
    await server.database.exec('alter table absent rename to tournaments')
  }
})
