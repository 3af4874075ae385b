import { agree, button, clubEvent, dialog, playRound } from './desk'
import { playerMenu, rowOf } from './screens'
import { expect, screenshots, test } from './support'

test('unsaved settings hold a reload back, and join a colleague’s change to another field', async ({
  page,
  organiser,
}) => {
  const id = await clubEvent(organiser)
  await page.goto(`/tournaments/${id}/settings`)
  await page.getByLabel('Place').click()
  await page.keyboard.type('Ghent')
  const asked = page.waitForEvent('dialog')
  await page.evaluate(() => setTimeout(() => location.reload()))
  await (await asked).dismiss()
  await expect(page.getByLabel('Place')).toHaveValue('Ghent')

  const { details } = (await organiser.read(id)).settings
  await organiser.send(id, { type: 'update-settings', changes: { details: { ...details, chiefArbiter: 'Kim' } } })
  await button(page, 'Save').click()
  await expect(button(page, 'Save')).toBeHidden()
  expect((await organiser.read(id)).settings.details).toMatchObject({ city: 'Ghent', chiefArbiter: 'Kim' })
})

test('a round dated too early is pointed out, and the bye follows the value of a win', async ({ page, organiser }) => {
  const id = await clubEvent(organiser)
  await page.goto(`/tournaments/${id}/settings#scoring`)
  await page.getByLabel('Win', { exact: true }).fill('3')
  await page.getByLabel('Draw', { exact: true }).fill('1')
  await expect(page.getByLabel('Bye in an odd field')).toHaveValue('3')
  await page.getByLabel('Bye in an odd field').fill('1')
  await expect(page.locator('#scoring')).toContainText('The bye in an odd field scores 1, and a win 3.')
  await screenshots(page, 'other-bye')
  await button(page, 'Cancel').click()

  await page.getByLabel('Date of round 3').fill('2020-01-01')
  await expect(page.locator('#rounds')).toContainText('Round 3 is dated before round 2.')
  await button(page, 'Save').click()
  await agree(page, 'Go ahead')
  await expect(button(page, 'Save')).toBeHidden()
  expect((await organiser.read(id)).settings.schedule[2].date).toBe('2020-01-01')
})

test('a player who cannot be is refused in plain words, and stays in the form', async ({ page, organiser }) => {
  const id = await clubEvent(organiser, 2)
  await page.goto(`/tournaments/${id}/players`)
  await button(page, 'Add player').click()
  const name = dialog(page).getByLabel('Name')
  for (const [typed, cause] of [
    [' ', 'name cannot be empty'],
    ['\u200b\u3164', 'name needs at least one visible character'],
  ]) {
    await name.fill(typed)
    await name.press('Enter')
    await expect(dialog(page).getByRole('alert')).toHaveText(`That is not valid: ${cause}.`)
  }

  await dialog(page).getByText('More details').click()
  await dialog(page).getByLabel('Born').fill('2090')
  await name.fill('Zoe')
  await name.press('Enter')
  await expect(dialog(page).getByRole('alert')).toHaveText('The date of birth of Zoe, 2090, lies in the future.')
  await expect(name).toHaveValue('Zoe')
  await screenshots(page, 'player-refused')
  await expect(dialog(page).getByLabel('Born')).toHaveValue('2090')
})

test('a bye is booked only for the round that was tapped', async ({ page, organiser }) => {
  const id = await clubEvent(organiser)
  await playRound(organiser, id, 1)
  await page.goto(`/tournaments/${id}/players`)
  await playerMenu(page, 'Ben', 'Byes and absences')
  await expect(button(page, 'Save')).toBeDisabled()
  await button(page, 'Round 4').click()
  await button(page, 'Save').click()
  await expect(rowOf(page, 'Ben')).toContainText('round 4')
  expect((await organiser.read(id)).players[1].absences).toEqual([{ round: 4, kind: 'zero' }])
})

test('a Keizer ladder is not warned about FIDE mode', async ({ page, organiser }) => {
  await page.goto(`/tournaments/${await organiser.create({ system: 'keizer' })}/players`)
  await expect(page.getByRole('banner')).toContainText('Keizer')
  await expect(page.getByRole('banner')).not.toContainText('FIDE')
})
