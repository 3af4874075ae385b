import { readFile } from 'node:fs/promises'
import AxeBuilder from '@axe-core/playwright'
import { admit } from '../staff'
import {
  agree,
  button,
  clubEvent,
  dialog,
  expectSheet,
  menuItem,
  openRound,
  playRound,
  resultOf,
  waitingMarks,
} from './desk'
import { expect, PHONE, screenshots, test } from './support'

const resultsIn = async (organiser, id, round) =>
  (await organiser.read(id)).rounds[round - 1].boards.map(({ result }) => result)

test('the main button leads from pairing through publishing and results to the next round', async ({
  page,
  organiser,
}) => {
  const id = await clubEvent(organiser)
  await organiser.send(id, { type: 'set-publishing', visibility: 'link' })
  await openRound(page, id, 1)
  await expect(page.getByText('7 players are ready')).toBeVisible()
  await screenshots(page, 'unpaired')
  const [input] = await Promise.all([page.waitForEvent('download'), page.getByText('engine’s input').click()])
  expect((await readFile(await input.path(), 'utf8')).match(/^001 /gm)).toHaveLength(7)
  await button(page, 'Pair round 1 (FIDE Dutch)').click()
  await agree(page, 'Pair')
  await expectSheet(page, ['Ana-Dev', 'Eva-Ben', 'Cai-Fay', 'Gus'])
  await expect(page.locator('time')).toHaveAttribute('title', /UTC$/)
  await screenshots(page, 'draft')

  await button(page, 'Publish round 1').click()
  await expect(dialog(page)).toContainText('no rematch')
  await screenshots(page, 'publish')
  await agree(page, 'Publish')
  await button(page, 'Enter results (3 left)').click()
  await page.keyboard.type('12')
  await expect(page.getByRole('img', { name: 'Saved' })).toHaveCount(2)
  await screenshots(page, 'results')
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([])

  await page.getByRole('link', { name: 'Round 2' }).click()
  await expect(button(page, /^Pair round 2/)).toBeDisabled()
  await expect(page.getByText('Round 1 has no result on board 3.')).toBeVisible()
  await screenshots(page, 'blocked')
  await page.getByRole('link', { name: 'Go to round 1' }).click()
  await resultOf(page, 3).click()
  await expect(menuItem(page, 'Fay wins by forfeit')).toBeVisible()
  await screenshots(page, 'result-menu')
  await menuItem(page, 'Fay wins by forfeit').click()
  await button(page, 'Pair round 2').click()
  await agree(page, 'Pair')
  await expect(button(page, 'Publish round 2')).toBeVisible()
  expect(await resultsIn(organiser, id, 1)).toEqual(['1-0', '1/2-1/2', '0-1 FF'])

  await organiser.send(id, { type: 'set-status', player: 'p7', status: 'withdrawn' })
  await button(page, 'Pair again').click()
  await agree(page, 'Pair again')
  await expect(page.getByRole('table')).not.toContainText('Gus')

  await button(page, 'More').click()
  await expect(menuItem(page, 'Unpair round')).toBeVisible()
  await screenshots(page, 'more')
  await page.keyboard.press('End')
  await page.keyboard.press('Enter')
  await agree(page, 'Unpair round')
  await expect(page.getByText('Round 2 is not paired yet')).toBeVisible()
})

test('typed results wait out a lost connection, can be undone, and show in a second browser', async ({
  page,
  organiser,
  context,
}) => {
  const id = await clubEvent(organiser, 8)
  await organiser.send(id, { type: 'pair-round', round: 1 })
  const second = await context.newPage()
  await openRound(second, id, 1)
  await resultOf(second, 2).focus()
  await openRound(page, id, 1)

  // The tabs share one outbox, so either may send it.
  await context.route('**/sync', (route) => route.abort())
  await button(page, 'Enter results (4 left)').click()
  await page.keyboard.type('1313')
  await page.keyboard.press('Control+z')
  await expect(waitingMarks(page)).toHaveCount(4)
  await expect(page.getByText('Board 3: 1-0 · Cai wins')).toBeVisible()
  await screenshots(page, 'waiting')
  await context.unroute('**/sync')
  await expect(page.getByRole('img', { name: 'Saved' })).toHaveCount(4)
  expect(await resultsIn(organiser, id, 1)).toEqual(['1-0', '0-1', '1-0', null])
  await expect(resultOf(second, 2)).toHaveText('0-1')
  await expect(resultOf(second, 2)).toBeFocused()

  await page.keyboard.press('ArrowUp')
  await page.keyboard.press('Delete')
  await agree(page, 'Clear the result')
  await expect(button(second, 'Enter results (2 left)')).toBeVisible()
})

test('a result typed for a board that someone else has filled is not saved', async ({ page, organiser, meanwhile }) => {
  const id = await clubEvent(organiser)
  await organiser.send(id, { type: 'pair-round', round: 1 })
  await openRound(page, id, 1)
  await page.route('**/sync', async (route) => {
    await meanwhile.send(id, { type: 'set-result', round: 1, board: 1, result: '0-1' })
    await route.continue()
  })
  await resultOf(page, 1).press('1')
  await expect(page.getByText('Not saved', { exact: true })).toBeVisible()
  await expect(resultOf(page, 1)).toHaveText('0-1')
})

test('an earlier result is corrected after a warning, and a closed one only for rating', async ({
  page,
  organiser,
}) => {
  const id = await clubEvent(organiser, 12)
  for (const round of [1, 2, 3]) await playRound(organiser, id, round)
  await openRound(page, id, 2)
  await resultOf(page, 1).press('3')
  await expect(dialog(page)).toContainText('Becomes: Ana wins. Rounds already paired stay.')
  await agree(page, 'Correct the result')
  await expect(page.getByRole('img', { name: 'Saved' })).toBeVisible()

  await page.getByRole('link', { name: 'Round 1' }).click()
  await expect(page.getByRole('table')).toHaveAccessibleName('Boards of round 1')
  await resultOf(page, 1).press('2')
  await agree(page, 'Save')
  await expect(page.getByText('½-½ for rating')).toBeVisible()
  await expect(resultOf(page, 1)).toHaveText('1-0')
})

test('games are postponed and paired over, after the numbers are put right', async ({ page, organiser }) => {
  const id = await clubEvent(organiser, 7, { postponedGames: true, lateEntryNumbers: 'behind-the-field' })
  await organiser.send(
    id,
    { type: 'pair-round', round: 1 },
    { type: 'set-result', round: 1, board: 3, result: '1-0' },
    { type: 'add-players', players: [{ name: 'Zoe', fideRating: 2600 }] },
  )
  await openRound(page, id, 1)
  await resultOf(page, 1).click()
  await menuItem(page, 'Postpone…').click()
  await dialog(page).getByLabel('Dev').check()
  await dialog(page).getByLabel('Agreed date').fill('2031-03-04')
  await screenshots(page, 'postpone')
  await dialog(page).getByRole('button', { name: 'Save' }).click()
  await expect(page.getByText('4 Mar 2031')).toBeVisible()
  await resultOf(page, 1).click()
  const [download] = await Promise.all([page.waitForEvent('download'), menuItem(page, 'calendar file').click()])
  expect(await readFile(await download.path(), 'utf8')).toContain('DTSTART;VALUE=DATE:20310304\r\nSUMMARY:Ana – Dev')

  await page.getByRole('link', { name: 'Round 2' }).click()
  await button(page, 'Record missing results as postponed').click()
  await expect(dialog(page).getByRole('row', { name: /Zoe/ })).toHaveText(/Late entrant.*2600\s*8\s*1/)
  await screenshots(page, 'numbers')
  await agree(page, 'Pair')
  await expect(dialog(page)).toContainText('provisional score, because of a postponed game: Ana; Dev; Eva; Ben')
  await agree(page, 'Pair')
  await expect(button(page, 'Enter results (4 left)')).toBeVisible()

  await page.getByRole('link', { name: 'Round 1' }).click()
  await button(page, 'Board 1: Postponed').press('3')
  await dialog(page).getByLabel('Date played').fill('2031-03-05')
  await agree(page, 'Save')
  await agree(page, 'Go ahead')
  await expect(page.getByRole('img', { name: 'Saved' })).toBeVisible()
  const { rounds, players } = await organiser.read(id)
  expect(rounds[0].boards[0]).toMatchObject({ result: '0-1', playedOn: '2031-03-05', postponed: { by: 'black' } })
  expect(players.at(-1).pairingNumber).toBe(1)
})

test('a Chess960 match shows its position, categories and fixed tables', async ({ page, organiser }) => {
  const id = await clubEvent(organiser, 8, { chess960: true, roundCount: 4, matchFormat: true })
  await organiser.send(
    id,
    { type: 'save-category', category: { name: 'Masters', minRating: 2397 } },
    { type: 'save-category', category: { name: 'Challengers', maxRating: 2396 } },
    { type: 'update-settings', changes: { pairByCategory: true } },
    { type: 'edit-player', player: 'p1', changes: { fixedTable: '40' } },
    { type: 'pair-round', round: 1 },
  )
  await openRound(page, id, 2)
  await button(page, 'Draw Chess960 position').click()
  await agree(page, 'Draw')
  await expect(page.getByRole('figure')).toContainText(/Start position \d+[RNBQK]{8}/)
  await expect(page.getByText('Match 1, game 2')).toBeVisible()
  await expect(page.getByRole('rowheader')).toHaveText(['Masters', '1 (table 40)', '2', 'Challengers', '3', '4'])
  await screenshots(page, 'chess960')
})

test('a large field is paired in the background, and its results are typed without a pause', async ({
  page,
  organiser,
}) => {
  const id = await clubEvent(organiser, 1000)
  await openRound(page, id, 1)
  await button(page, /^Pair round 1/).click()
  const answered = page.waitForResponse('**/sync')
  await agree(page, 'Pair')
  // Finding by role, or an `expect` that has to wait, would have the test itself lay out every row.
  const barSays = (hasText) => page.locator('.round-bar', { hasText }).waitFor()
  await barSays('500 left')
  await page.locator('[type=search]').fill('441')
  await page.keyboard.press('Enter')
  await page.keyboard.type('123'.repeat(20))
  await barSays('440 left')
  expect(await (await answered).json(), 'the server checks the round in its Queue').toHaveProperty('working')
  expect((await resultsIn(organiser, id, 1)).slice(440)).toEqual(Array(20).fill(['1-0', '1/2-1/2', '0-1']).flat())
  await screenshots(page, 'large')
})

test('team boards stand under their match, and typing skips an unfilled one', async ({ page, organiser }) => {
  const id = await organiser.create({ system: 'team-swiss', roundCount: 3 })
  const teams = ['North', 'East', 'South', 'West'].map((name, team) => ({
    name,
    players: [1, 2, 3, 4]
      .slice(0, name === 'South' ? 3 : 4)
      .map((board) => ({ name: `${name} ${board}`, fideRating: 2400 - 300 * team - board })),
  }))
  await organiser.send(
    id,
    { type: 'add-teams', teams },
    { type: 'update-settings', changes: { initialColour: 'white' } },
    { type: 'pair-round', round: 1 },
  )
  await openRound(page, id, 1)
  await button(page, 'Enter results (7 left)').click()
  await page.keyboard.type('1321')
  await expect(button(page, 'Enter results (3 left)')).toBeVisible()
  expect((await resultsIn(organiser, id, 1)).slice(0, 6)).toEqual(['1-0', '0-1', '1/2-1/2', '0-1 FF', '1-0', null])
  await expect(page.getByRole('rowheader', { name: '1. North – South' })).toContainText('3½–½')
  await screenshots(page, 'teams')
})

/** Has the page load the tournament with some of the server's answer replaced. */
const loadWith = (page, changes) =>
  page.route('**/tournaments/*/changes*', async (route) => {
    const response = await route.fetch()
    await route.fulfill({ response, json: { ...(await response.json()), ...changes } })
  })

test('a page opened while a round is being paired says so', async ({ page, organiser }) => {
  const id = await clubEvent(organiser)
  const job = { id: 'job', kind: 'pairing', round: 1, status: 'working', steps: 12e6, error: null }
  await loadWith(page, { job })
  await openRound(page, id, 1)
  await expect(button(page, 'Pairing round 1…')).toHaveAttribute('aria-busy', 'true')
  await expect(page.getByText('12 million steps so far')).toBeVisible()
  await screenshots(page, 'progress')
  await page.unrouteAll({ behavior: 'ignoreErrors' })
})

test('an arbiter is offered results and nothing else', async ({ page, organiser, server }) => {
  const owner = await server.signUp()
  const id = await clubEvent(owner)
  await owner.send(id, { type: 'set-publishing', visibility: 'link' }, { type: 'pair-round', round: 1 })
  await admit(owner, `/tournaments/${id}`, organiser, 'arbiter')
  await openRound(page, id, 1)
  await button(page, 'Enter results (3 left)').click()
  await page.keyboard.type('111')
  await expect(page.getByRole('img', { name: 'Saved' })).toHaveCount(3)
  await expect(button(page, /Ana|Publish|Pair/)).toHaveCount(0)
  await button(page, 'More').click()
  await expect(menuItem(page, 'Hall view')).toBeVisible()
  await expect(menuItem(page, 'Unpair')).toHaveCount(0)
})

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true })

  test('a tap enters a result, names the winner, and can be undone', async ({ page, organiser }) => {
    const id = await clubEvent(organiser)
    await organiser.send(id, { type: 'pair-round', round: 1 })
    await openRound(page, id, 1)
    await page.getByRole('row', { name: /Eva/ }).getByRole('button', { name: '0-1', exact: true }).tap()
    await expect(page.getByText('Board 2: 0-1 · Ben wins')).toBeVisible()
    await expect(button(page, 'Enter results (2 left)')).toBeVisible()
    await button(page, 'Undo').tap()
    await expect(button(page, 'Enter results (3 left)')).toBeVisible()
  })
})
