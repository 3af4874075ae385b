import { clippedText } from './clipping'
import { button, clubEvent, playRound } from './desk'
import { expectNoSidewaysScroll, test } from './hall'
import { league } from './league'
import { expectAccessible } from './screens'
import { expect, screenshots } from './support'

const NARROW = { viewport: { width: 360, height: 640 } }
const PUBLISH_ALL = { type: 'set-publishing', visibility: 'link', newRounds: 'standings' }

async function afterRounds(organiser, rounds: number, size = 12) {
  const id = await clubEvent(organiser, size)
  await organiser.send(id, PUBLISH_ALL)
  for (let round = 1; round <= rounds; round++) await playRound(organiser, id, round)
  return { id, home: `/t/${(await organiser.read(id)).slug}` }
}

test('"By name" follows the new round, and a page that names its round points to it', async ({
  organiser,
  newPhone,
}) => {
  const { id, home } = await afterRounds(organiser, 1, 40)
  const [following, staying] = [await newPhone(NARROW), await newPhone(NARROW)]
  await following.goto(home)
  await following.getByRole('link', { name: 'By name' }).click()
  await staying.goto(`${home}/rounds/1/names`)
  await staying.getByRole('searchbox').fill('zz')
  await staying.getByRole('row').last().scrollIntoViewIfNeeded()
  await playRound(organiser, id, 2)

  await expect(following.getByRole('heading', { name: 'Round 2' })).toBeVisible()
  await expect(following.getByRole('link', { name: 'By name' })).toHaveAttribute('aria-current', 'page')
  await expect(staying.getByText('Round 2 is out.')).toBeInViewport()
  await expect(staying.getByRole('heading', { name: 'Round 1' })).toBeVisible()
  await expect(staying.getByRole('searchbox')).toHaveValue('zz')
  await screenshots(staying, 'newer-round')
  await expectAccessible(staying)
  await staying.getByRole('link', { name: 'Go to round 2' }).click()
  await expect(staying).toHaveURL(`${home}/rounds/2/names`)
  await expect(staying.getByText('is out.')).toHaveCount(0)
})

for (const path of ['', '/by-name', '/embed/pairings']) {
  test(`far down "${path || '/'}", the round is in view and a change of round is announced`, async ({
    organiser,
    newPhone,
  }) => {
    const { id, home } = await afterRounds(organiser, 1, 40)
    const phone = await newPhone(NARROW)
    const news = phone.getByRole('status').getByText(/^This page now shows/)
    const head = (round: number) => phone.getByRole('table').getByText(new RegExp(`^Round ${round} of`))
    await phone.goto(home + path)
    await phone.getByRole('row').last().scrollIntoViewIfNeeded()
    await expect(phone.getByRole('heading', { name: 'Round 1' })).not.toBeInViewport()
    await expect(head(1)).toBeInViewport({ ratio: 1 })
    await expect(news).toBeHidden()
    const region = await phone.locator('.round-change').elementHandle()

    await organiser.send(id, { type: 'pair-round', round: 2 })
    await expect(head(2)).toBeInViewport({ ratio: 1 })
    await expect(news).toBeInViewport()
    // A screen reader only reads out what changes in a region that was there before.
    expect(await region.innerText()).toBe('This page now shows round 2.')
    expect(await clippedText(phone)).toEqual([])
    await screenshots(phone, `round-change${path.replaceAll('/', '-')}`)
    await head(2).click()
    await expect(news).toBeHidden()

    await organiser.send(id, { type: 'unpair-round', round: 2 })
    await expect(news).toHaveText('This page now shows round 1.')
    await expect(news).toBeInViewport()
  })
}

test('an address for another round says what is there, and leads to it', async ({ organiser, newPhone }) => {
  const { home } = await afterRounds(organiser, 3)
  const phone = await newPhone(NARROW)
  for (const [path, status, sentence, label, target] of [
    ['/standings/5', 404, 'The standings after round 5 are not published.', 'Standings after round 3', '/standings'],
    ['/crosstable/4', 404, 'after round 4 are not published.', 'Crosstable after round 3', '/crosstable'],
    ['/standings/6', 404, 'This tournament has 5 rounds.', 'Standings after round 3', '/standings'],
    ['/standings?category=c9', 404, 'no such category', 'Standings after round 3', '/standings'],
    ['/standings/2', 200, 'There are newer standings.', 'Standings after round 3', '/standings'],
    ['/rounds/4/names', 404, 'Round 4 is not published.', 'Go to round 3', '/rounds/3/names'],
    ['/rounds/9', 404, 'There is no round 9.', 'Go to round 3', '/rounds/3'],
    ['/players/p1/why/4', 404, 'Round 4 is not published.', 'Go to round 3', '/players/p1/why/3'],
    ['/players/p1/why/1', 200, 'Round 3 is out.', 'Go to round 3', '/players/p1/why/3'],
    ['/players/p1?round=5', 200, 'after round 5 are not published.', 'Standings after round 3', '/players/p1'],
  ]) {
    expect((await phone.goto(home + path)).status(), path).toBe(status)
    await expect(phone.getByRole('main')).toContainText(sentence)
    await expect(phone.getByRole('link', { name: label })).toHaveAttribute('href', home + target)
  }
  for (const language of ['nl', 'az']) {
    for (const path of ['standings/5', 'standings/2', 'rounds/1']) {
      await phone.goto(`${home}/${path}?lang=${language}`)
      await expectNoSidewaysScroll(phone)
      await screenshots(phone, `${path.replace('/', '-')}-${language}`)
    }
  }
})

test('with a whole schedule published, the pages point to the round in play', async ({ organiser, newPhone }) => {
  const id = await league(organiser)
  await organiser.send(id, PUBLISH_ALL, { type: 'publish-round', round: 3 })
  const home = `/t/${(await organiser.read(id)).slug}`
  const [round, standings] = [await newPhone(), await newPhone()]
  await round.goto(`${home}/rounds/1`)
  await expect(round.getByRole('link', { name: /^Go to round/ })).toHaveCount(0)
  await standings.goto(`${home}/standings/3`)
  await expect(standings.getByText('No standings are published yet.')).toBeVisible()
  await expect(standings.getByRole('link', { name: 'Go to round 1' })).toBeVisible()

  const results = [1, 2, 3, 4].map((board) => ({ board, result: '1-0' }))
  await organiser.send(id, { type: 'set-results', round: 1, results })
  await expect(round.getByRole('link', { name: 'Go to round 2' })).toBeVisible()
  await expect(standings.getByRole('link', { name: 'Standings after round 1' })).toBeVisible()
})

test('the name search says when more names match, and shows them all', async ({ organiser, newPhone }) => {
  const { home } = await afterRounds(organiser, 0, 20)
  const phone = await newPhone(NARROW)
  const found = phone.getByRole('search').getByRole('link')
  await phone.goto(home)
  await phone.getByRole('searchbox').fill('player')
  await expect(found).toHaveCount(8)
  await expect(phone.getByText('More names match.')).toBeVisible()
  await screenshots(phone, 'more-names')
  await button(phone, 'Show all (12)').click()
  await expect(found).toHaveCount(12)
  await expect(found.nth(8)).toBeFocused()
  await expect(phone.getByText('More names match.')).toBeHidden()
})
