import { admit } from '../staff'
import { agree, button, clubEvent, dialog, menuItem } from './desk'
import { test } from './hall'
import { expectSound } from './screens'
import { expect, screenshots } from './support'

const newCode = (maker, id: string, holder: string) =>
  maker.post(`/tournaments/${id}/phone-passes`, { role: 'steward', holder })

test('removal from a club ends the ticked roles, and the phone codes that rested on them', async ({
  page,
  organiser,
  server,
  newPhone,
}) => {
  const editor = await server.signUp('Eddy Editor')
  const club = (await organiser.post('/clubs', { name: 'Rook Club' })).id
  const [open, blitz] = [await clubEvent(organiser), await organiser.create({ name: 'Friday Blitz', club })]
  await organiser.request('PUT', `/tournaments/${open}/club`, { club })
  await organiser.send(open, { type: 'pair-round', round: 1 })
  for (const id of [open, blitz]) await admit(organiser, `/tournaments/${id}`, editor, 'editor')
  await admit(organiser, `/clubs/${club}`, editor, 'editor')
  const { code } = await newCode(editor, open, 'Kees')
  await newCode(editor, blitz, 'Leyla')
  const phone = await newPhone()
  await phone.goto(`/enter/${code}`)
  await expect(phone.getByText('Ana')).toBeVisible()

  await page.goto(`/clubs/${club}/staff`)
  await button(page, 'Editor').click()
  await menuItem(page, 'Remove').click()
  await expect(dialog(page).getByRole('checkbox', { checked: true })).toHaveCount(2)
  await expect(dialog(page).getByRole('status')).toContainText('Friday Blitz: LeylaWinter Open: Kees')
  await dialog(page).getByLabel('Friday Blitz').uncheck()
  await expect(dialog(page).getByRole('status')).not.toContainText('Leyla')
  await expectSound(page, 'remove-member')
  await button(page, 'Remove').click()
  await expect(page.getByText('Eddy Editor', { exact: true })).toBeHidden()

  expect((await editor.get('/tournaments')).tournaments.map(({ name }) => name)).toEqual(['Friday Blitz'])
  await phone.reload()
  await expect(phone.getByText(/revoked/)).toBeVisible()
  await expect(phone.getByText('Ana')).toBeHidden()

  await page.goto(`/tournaments/${blitz}/share`)
  await expect(page.getByText('made by Eddy Editor')).toBeVisible()
  await page.getByText('made by Eddy Editor').scrollIntoViewIfNeeded()
  await screenshots(page, 'code-maker')
  await button(page, 'Editor').click()
  await menuItem(page, 'Make arbiter').click()
  await expect(dialog(page)).toContainText('Friday Blitz: Leyla')
  await screenshots(page, 'demote-maker')
  await agree(page, 'Make arbiter')
  await expect(page.getByText('made by Eddy Editor')).toBeHidden()
})

test("removal from one tournament says that the club's role still holds there", async ({ page, organiser, server }) => {
  const editor = await server.signUp('Eddy Editor')
  const club = (await organiser.post('/clubs', { name: 'Rook Club' })).id
  const id = await organiser.create({ club })
  await admit(organiser, `/tournaments/${id}`, editor, 'editor')
  await admit(organiser, `/clubs/${club}`, editor, 'arbiter')
  await page.goto(`/tournaments/${id}/share`)
  await button(page, 'Editor').click()
  await menuItem(page, 'Remove').click()
  await expect(dialog(page)).toContainText(/given elsewhere stays in.* · Arbiter/)
  await agree(page, 'Remove')
  await expect(page.getByText('Eddy Editor', { exact: true })).toBeHidden()
  expect((await editor.read(id)).role).toBe('arbiter')
})

test('a demotion names the higher roles that stay, and a removal that another tab made counts as done', async ({
  page,
  organiser,
  server,
}) => {
  const owner = await server.signUp('Olga Owner')
  const club = (await organiser.post('/clubs', { name: 'Rook Club' })).id
  await admit(organiser, `/tournaments/${await organiser.create({ name: 'Friday Blitz', club })}`, owner, 'owner')
  await admit(organiser, `/clubs/${club}`, owner, 'owner')
  await page.goto(`/clubs/${club}/staff`)
  const row = page.getByRole('listitem').filter({ hasText: 'Olga Owner' })
  await row.getByRole('button').click()
  await menuItem(page, 'Make arbiter').click()
  await expect(dialog(page)).toContainText('A higher role stays inFriday Blitz · Owner')
  await expect(dialog(page)).toContainText('Open invitations that were made with this role end')
  await screenshots(page, 'demote-owner')
  await agree(page, 'Make arbiter')

  await button(page, 'Arbiter').click()
  await menuItem(page, 'Remove').click()
  await expect(dialog(page)).toBeVisible()
  const { members } = await organiser.get(`/clubs/${club}/members`)
  await organiser.request('DELETE', `/clubs/${club}/members/${members.find(({ isYou }) => !isYou).id}`)
  await agree(page, 'Remove')
  await expect(row).toBeHidden()
  await expect(dialog(page)).toBeHidden()
})

test('whoever leaves a club sees which roles end, and cannot keep one', async ({ page, organiser, server }) => {
  const owner = await server.signUp('Olga Owner')
  const club = (await owner.post('/clubs', { name: 'Rook Club' })).id
  await admit(owner, `/tournaments/${await owner.create({ name: 'Friday Blitz', club })}`, organiser, 'owner')
  await admit(owner, `/clubs/${club}`, organiser, 'arbiter')
  await page.goto(`/clubs/${club}/staff`)
  await button(page, 'Arbiter').click()
  await menuItem(page, 'Leave').click()
  await expect(dialog(page).getByLabel('Friday Blitz')).toBeDisabled()
  await screenshots(page, 'leave-club')
  await agree(page, 'Leave')
  await expect.poll(async () => (await organiser.get('/tournaments')).tournaments).toEqual([])
})
