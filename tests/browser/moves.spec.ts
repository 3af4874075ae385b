import { expect, screenshots, test } from './support'

const LIST = `Name;Rating;Born;Section
Visser, Anna;2150;1990;
Okafor, Ben;1500;1985;
Keller, Mia;;2020;
Lind, Eva;1720;1970;Group B
Roy, Dev;1400;1980;Z
Adler, Tom;1300;;`

test('one list is dealt out once, and players move between the sections', async ({ page, organiser }) => {
  const sections = Object.entries({ A: {}, B: { maxRating: 1599 }, U12: { maxAge: 11 } }).map(
    ([label, conditions]) => ({
      label,
      conditions,
      roundCount: 3,
      firstDay: '2027-01-09',
    }),
  )
  const { id } = await organiser.post('/festivals', { name: 'Winter Open', sections })
  const ids = (await organiser.get(`/festivals/${id}`)).sections.map((section) => section.id)
  const fields = () =>
    Promise.all(ids.map(async (each) => (await organiser.read(each)).players.map(({ name }) => name[0]).join('')))
  const dialog = page.getByRole('dialog')
  async function paste() {
    await page.getByRole('button', { name: 'Paste or import a list' }).click()
    await dialog.getByRole('textbox').fill(LIST)
  }

  await page.goto(`/festivals/${id}/players`)
  await paste()
  await expect(dialog.getByRole('row', { name: 'Lind, Eva' })).toContainText('Rated too high: 1720')
  await expect(dialog.getByRole('row', { name: 'Roy, Dev' })).toContainText('No section “Z”')
  await screenshots(page, 'deal')
  await dialog.getByLabel('Section of Roy, Dev').selectOption({ label: 'A' })
  await dialog.getByRole('button', { name: 'Add 6 players' }).click()
  await expect.poll(fields).toEqual(['VR', 'OLA', 'K'])
  await paste()
  await expect(dialog.getByText('Already entered')).toHaveCount(6)
  await dialog.getByRole('button', { name: 'Cancel' }).click()

  await screenshots(page, 'festival-players')
  await page.getByRole('button', { name: 'Move 1 player' }).click()
  await expect.poll(fields).toEqual(['VRL', 'OA', 'K'])

  await page.goto(`/tournaments/${ids[1]}/players`)
  await page.getByLabel('Select all').check()
  await screenshots(page, 'selected')
  await page.getByRole('button', { name: 'Move to another section' }).click()
  await dialog.getByLabel('Section A').check()
  await screenshots(page, 'move')
  await dialog.getByRole('button', { name: 'Move', exact: true }).click()
  await expect(page.getByText('Who is playing?')).toBeVisible()
  await expect(dialog).toBeHidden()
  expect(await fields()).toEqual(['VRLOA', '', 'K'])
})
