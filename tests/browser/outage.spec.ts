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

test('an open page does not go back to a marked copy with a round that was withdrawn', async ({
  organiser,
  server,
  newPhone,
}) => {
  const id = await clubEvent(organiser, 7)
  await organiser.send(id, { type: 'set-publishing', visibility: 'link', newRounds: 'standings' })
  await playRound(organiser, id, 1)
  const home = `/t/${(await organiser.read(id)).slug}`
  const earlier = await (await server.fetch(home)).text()
  const phone = await newPhone()
  await phone.goto(home)
  await organiser.send(id, { type: 'publish-round', round: 1, level: 'draft' })
  await expect(phone.getByText('The first pairings are not out yet.')).toBeVisible()

  const body = earlier.replace(/<main[^>]*>/, '$&<p id="possibly-old">It may be out of date. It was last checked</p>')
  await phone.route(`**${home}?*`, (route) => route.fulfill({ contentType: 'text/html', body }))
  await phone.evaluate(() => dispatchEvent(new Event('online')))
  await expect(notice(phone)).toBeVisible()
  await expect(phone.getByText('The first pairings are not out yet.')).toBeVisible()
})
