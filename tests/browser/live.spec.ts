import { PASSWORD } from '../organiser'
import { button, storedResults, waitingMarks } from './desk'
import { expect, screenshots, test } from './support'

const resultCell = (page, board) => page.getByRole('button', { name: new RegExp(`^Board ${board}:`) })

async function openRoundOne(page, organiser) {
  const id = await organiser.createSample()
  await organiser.send(id, { type: 'pair-round', round: 1 })
  await page.goto(`/tournaments/${id}/pairings/1`)
  await expect(resultCell(page, 1)).toBeVisible()
  return id
}

test("a page follows others' changes without losing its focus, until the tournament goes", async ({
  page,
  organiser,
}) => {
  const id = await openRoundOne(page, organiser)
  await expect(page.getByText('Live', { exact: true })).toBeVisible()
  await resultCell(page, 2).focus()
  await organiser.send(id, { type: 'set-result', round: 1, board: 1, result: '0-1' })
  await expect(resultCell(page, 1)).toHaveText('0-1')
  await expect(resultCell(page, 2)).toBeFocused()

  await organiser.request('DELETE', `/tournaments/${id}`)
  await expect(page.getByText('This does not exist')).toBeVisible()
})

test('results typed while the server is down wait, and are stored once it is back', async ({
  page,
  organiser,
  server,
}) => {
  const id = await openRoundOne(page, organiser)
  await server.stop()
  await resultCell(page, 1).focus()
  await page.keyboard.type('123')
  await expect(page.getByText('3 changes are waiting')).toBeVisible()

  await server.start()
  await expect(page.getByText('Live', { exact: true })).toBeVisible()
  await expect.poll(() => storedResults(organiser, id)).toEqual(['1-0', '1/2-1/2', '0-1', null, null, null, null])
})

test('a result whose answer is lost is stored once, also with no socket', async ({ page, organiser }) => {
  await page.routeWebSocket(/socket/, (socket) => socket.close())
  const id = await openRoundOne(page, organiser)
  const loseAnswer = (route) => route.fetch().then(() => route.abort())
  await page.route(/sync/, loseAnswer, { times: 1 })
  await resultCell(page, 1).focus()
  await page.keyboard.type('1')
  await expect(page.getByRole('img', { name: 'Saved' })).toBeVisible()
  expect((await organiser.read(id)).revision).toBe(3)
})

async function typeUnheard(page, keys) {
  await page.route(/sync/, (route) => route.abort())
  await resultCell(page, 1).focus()
  await page.keyboard.type(keys)
  await expect(waitingMarks(page)).toHaveCount(keys.length)
}

test("waiting results survive a reload, but never overwrite a colleague's", async ({ page, organiser }) => {
  const id = await openRoundOne(page, organiser)
  await typeUnheard(page, '123')
  await page.reload()
  await expect(waitingMarks(page)).toHaveCount(3)
  await expect(resultCell(page, 3)).toHaveText('0-1')
  await screenshots(page, 'waiting')

  await organiser.send(id, { type: 'set-result', round: 1, board: 2, result: '0-1' })
  await page.unroute(/sync/)
  await expect(page.getByText(/Round 1, board 2: ½-½. Meanwhile somebody else entered 0-1/)).toBeVisible()
  await expect(waitingMarks(page)).toHaveCount(0)
  await expect(page.locator('.toast')).toHaveCount(0)
  await screenshots(page, 'left-over')
  expect(await storedResults(organiser, id)).toEqual(['1-0', '0-1', '0-1', null, null, null, null])
  await page.reload()
  await button(page, 'Keep theirs: 0-1').click()
  await page.reload()
  await expect(resultCell(page, 2)).toHaveText('0-1')
  await expect(page.getByText('not saved')).toBeHidden()
})

test('a waiting result that was stored after all is not applied again', async ({ page, organiser }) => {
  const id = await openRoundOne(page, organiser)
  await typeUnheard(page, '1')
  await page.route(/sync/, (route) => route.fetch().then(() => route.abort()), { times: 1 })
  await expect.poll(async () => (await storedResults(organiser, id))[0]).toBe('1-0')
  await page.goto('about:blank')
  await organiser.send(id, { type: 'set-result', round: 1, board: 1, result: null })
  await page.unroute(/sync/)
  await page.goto(`/tournaments/${id}/pairings/1`)
  await expect(resultCell(page, 1)).toHaveText('⋯')
  expect((await storedResults(organiser, id))[0]).toBe(null)
  await expect(page.getByText('not saved')).toBeHidden()
})

test('results outlast an ended session', async ({ page, context, organiser }) => {
  const id = await openRoundOne(page, organiser)
  // The page must not find out before the result is typed, or the sign-in form would take the key.
  const typed = Promise.withResolvers()
  await page.route(/get-session/, (route) => typed.promise.then(() => route.continue()))
  await context.clearCookies()
  await resultCell(page, 1).press('1')
  await expect(resultCell(page, 1)).toHaveText('1-0')
  typed.resolve(undefined)
  await page.getByLabel('Email').fill(organiser.email)
  await page.getByLabel('Password').fill(PASSWORD)
  await page.getByRole('button', { name: 'Sign in' }).click()
  await expect(resultCell(page, 1)).toHaveText('1-0')
  await expect.poll(async () => (await storedResults(organiser, id))[0]).toBe('1-0')
})

test('a page whose socket drops gets a new one, and what it missed', async ({ page, organiser }) => {
  const sockets = []
  await page.routeWebSocket(/socket/, (socket) => {
    // The first one has died without a word.
    if (sockets.push(socket) > 1) socket.connectToServer()
  })
  const id = await openRoundOne(page, organiser)
  await expect(page.getByText('Live', { exact: true })).toBeVisible()
  await organiser.send(id, { type: 'set-result', round: 1, board: 1, result: '0-1' })
  await sockets[0].close()
  await expect(resultCell(page, 1)).toHaveText('0-1')
  await expect.poll(() => sockets.length).toBe(2)
  await organiser.send(id, { type: 'set-result', round: 1, board: 2, result: '1-0' })
  await expect(resultCell(page, 2)).toHaveText('1-0')
})
