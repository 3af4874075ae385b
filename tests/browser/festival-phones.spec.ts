import { button, clubEvent, storedResults } from './desk'
import { expectNoSidewaysScroll, test } from './hall'
import { expectAccessible } from './screens'
import { enter } from './steward'
import { expect, screenshots } from './support'

test('one code for a festival finds a board in any section, and its entries wait without signal', async ({
  page,
  organiser,
  newPhone,
}) => {
  const [a, b] = await Promise.all([1, 41].map((firstBoard) => clubEvent(organiser, 4, { firstBoard })))
  for (const id of [a, b])
    await organiser.send(id, { type: 'pair-round', round: 1 }, { type: 'publish-round', round: 1 })
  const sections = [
    { id: a, label: 'A' },
    { id: b, label: 'B' },
  ]
  const festival = `/festivals/${(await organiser.post('/festivals', { name: 'Easter Open', sections })).id}`
  const steward = await newPhone()

  await page.goto(`${festival}/share`)
  await button(page, 'New code').click()
  await page.getByLabel('Name of the helper').fill('Sam')
  await button(page, 'Make code').click()
  await steward.goto(`/enter/${await page.getByRole('dialog', { name: 'Code for Sam' }).getByRole('code').innerText()}`)
  await expect(button(steward, /^Board \d/)).toHaveCount(4)
  await screenshots(steward, 'festival-steward')
  await expectNoSidewaysScroll(steward)
  await expectAccessible(steward)

  await steward.getByRole('searchbox').fill('42')
  await expect(button(steward, /^Board \d/)).toHaveCount(1)
  await enter(steward, 42, 'Draw')
  await expect(steward.getByRole('status')).toHaveText('B: Board 42 saved: ½-½')

  await steward.route('**/{boards,results}*', (route) => route.abort())
  await enter(steward, 1, 'Ana wins$')
  await enter(steward, 41, 'Ana wins$')
  steward.on('dialog', (leaving) => leaving.accept())
  await steward.reload()
  await expect(steward.getByRole('status')).toContainText('2 results are waiting to be sent. No signal.')

  await organiser.request('DELETE', `${festival}/sections/${b}`)
  await steward.unrouteAll()
  await steward.evaluate(() => dispatchEvent(new Event('online')))
  await expect(steward.getByRole('alert')).toContainText('Not saved: B: Round 1, Board 41')
  await expect.poll(() => storedResults(organiser, a)).toEqual(['1-0', null])
  await screenshots(steward, 'festival-steward-left')

  await page.goto(`/tournaments/${a}/share`)
  await expect(page.getByRole('listitem').filter({ hasText: 'Sam' })).toContainText('Steward')
  await screenshots(page, 'festival-code-in-section')
})
