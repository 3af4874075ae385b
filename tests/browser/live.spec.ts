import { expect, test } from './support'

const resultCell = (page, board) => page.getByRole('button', { name: new RegExp(`^Board ${board}:`) })

async function openRoundOne(page, organiser) {
  const id = await organiser.createSample()
  await organiser.send(id, { type: 'pair-round', round: 1 })
  await page.goto(`/tournaments/${id}/pairings/1`)
  await expect(resultCell(page, 1)).toBeVisible()
  return id
}

const storedResults = async (organiser, id) => (await organiser.read(id)).rounds[0].boards.map(({ result }) => result)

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
  await expect(page.getByText('3 changes will be sent later')).toBeVisible()

  await server.start()
  await expect(page.getByText('Live', { exact: true })).toBeVisible()
  await expect.poll(() => storedResults(organiser, id)).toEqual(['1-0', '1/2-1/2', '0-1', null, null, null, null])
})

test('a result whose answer is lost is stored once, also with no socket', async ({ page, organiser }) => {
  await page.routeWebSocket(/socket/, (socket) => socket.close())
  const id = await openRoundOne(page, organiser)
  const loseAnswer = (route) => route.fetch().then(() => route.abort())
  await page.route(/commands/, loseAnswer, { times: 1 })
  await resultCell(page, 1).focus()
  await page.keyboard.type('1')
  await expect(page.getByRole('img', { name: 'Saved' })).toBeVisible()
  expect((await organiser.read(id)).revision).toBe(3)
})
