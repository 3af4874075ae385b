import { button, menuItem } from './desk'
import { expect, test } from './support'

const PART_MISSING = 'This part could not be loaded'

async function chooseDutch(page) {
  await button(page, 'Language: English').click()
  await menuItem(page, 'Nederlands').click()
}

test('the app fetches only its own language, and keeps typed text on a switch', async ({ page }) => {
  const languages = new Set()
  page.on('request', (request) => languages.add(/\.(\w+)-[\w-]+\.json$/.exec(request.url())?.[1]))
  await page.goto('/')
  await page.getByLabel('Email').fill('ana@example.org')
  expect([...languages].filter(Boolean)).toEqual(['en'])

  await chooseDutch(page)
  await expect(page.getByLabel('E-mail')).toHaveValue('ana@example.org')
  expect([...languages].filter(Boolean)).toEqual(['en', 'nl'])
})

test('a language that cannot be fetched changes nothing, and can be chosen again', async ({ page, context }) => {
  await page.goto('/')
  await page.getByLabel('Email').fill('ana@example.org')
  await page.route('**/assets/first-texts.nl-*', (route) => route.abort())
  await chooseDutch(page)
  await expect(page.getByText(PART_MISSING)).toBeVisible()
  await expect(page.getByLabel('Email')).toHaveValue('ana@example.org')
  expect(await context.cookies()).toEqual([])

  await page.unrouteAll()
  await chooseDutch(page)
  await expect(page.locator('html')).toHaveAttribute('lang', 'nl')
})

test('the app starts once its first texts come', async ({ page }) => {
  await page.route('**/assets/first-texts.en-*', (route) => route.abort(), { times: 1 })
  await page.goto('/')
  await expect(page.getByLabel('Email')).toBeVisible()
})

for (const [trouble, answer] of Object.entries({ fail: (route) => route.abort(), hang: () => {} })) {
  test(`a page whose texts ${trouble} says so, holds up no change of language, and opens later`, async ({
    page,
    organiser,
  }) => {
    await organiser.create({ name: 'Open' })
    await page.clock.install()
    await page.route(/more-texts\.(en|nl)-/, answer)
    await page.goto('/nowhere')
    const asked = page.waitForRequest(/more-texts\.en-/)
    await page.getByRole('link', { name: 'Roundcall', exact: true }).click()
    await asked
    await page.clock.runFor(15_000)
    await expect(page.getByText(PART_MISSING)).toBeVisible()
    await chooseDutch(page)
    await expect(page.locator('html')).toHaveAttribute('lang', 'nl')

    await page.unrouteAll()
    await page.goBack()
    await expect(page.locator('.lucide-search-x')).toBeVisible()
    await page.goForward()
    await expect(page.getByRole('link', { name: 'Open', exact: true })).toBeVisible()
  })
}

test('the app asks again for first texts that hang', async ({ page }) => {
  await page.clock.install()
  await page.route('**/assets/first-texts.en-*', () => {}, { times: 1 })
  await page.goto('/')
  await page.clock.runFor(20_000)
  await expect(page.getByLabel('Email')).toBeVisible()
})

test('first texts that a deploy has removed reload the page, but only once', async ({ page }) => {
  const counts = { document: 0, texts: 0 }
  page.on('request', (request) => request.isNavigationRequest() && counts.document++)
  await page.route('**/assets/first-texts.en-*', (route) => {
    counts.texts++
    return route.fulfill({ contentType: 'text/html', body: '<!doctype html>' })
  })
  await page.goto('/', { waitUntil: 'commit' })
  await expect.poll(() => counts.texts).toBeGreaterThan(2)
  await page.unrouteAll()
  await expect(page.getByLabel('Email')).toBeVisible()
  expect(counts.document).toBe(2)
})

test('the script of the phone page holds only the language of the page', async ({ request }) => {
  const html = await (await request.get('/enter/ABCD2345?lang=nl')).text()
  const script = await (await request.get(/src="([^"]+\.js)"/.exec(html)[1])).text()
  expect(script).toContain('Geef dit door aan de arbiter')
  expect(script).not.toContain('Tell the arbiter')
})
