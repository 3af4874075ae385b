import type { Page } from '@playwright/test'
import { trfOf } from '../core/dutch/positions'
import { button, clubEvent, openRound, playRound } from './desk'
import { expectSound } from './screens'
import { expect, PHONE, screenshots, test } from './support'

const explained = (page: Page, id: string, round: number) =>
  page.goto(`/tournaments/${id}/pairings/${round}/explanation`)
const map = (page: Page) => page.getByRole('group', { name: 'Map of the scoregroups' })
const card = (page: Page, board: string) =>
  page.getByRole('article').filter({ has: page.getByRole('heading', { name: board, exact: true }) })

async function chooseTwo(page: Page, ...names: string[]) {
  for (const name of names) {
    await page.getByLabel('Choose two players').fill(name)
    await page.keyboard.press('Enter')
  }
  return page.getByRole('region', { name: 'Why did these two not meet?' })
}

test('an arbiter opens a question and an equally good alternative, and finds them kept', async ({
  page,
  organiser,
}) => {
  const id = await clubEvent(organiser)
  await organiser.send(id, { type: 'pair-round', round: 1 })
  await openRound(page, id, 1)
  await page.getByRole('link', { name: 'Why these pairings?' }).click()
  await map(page).getByRole('link', { name: 'Board 2: Eva – Ben' }).click()
  await expect(card(page, 'Board 2')).toBeFocused()

  await page.getByText('Why does Gus get the bye, and not another?').click()
  await expect(page.getByText('The engine’s choice is best: none of the 6 other candidates does better.')).toBeVisible()
  await page
    .getByRole('link', { name: /equally good alternatives/ })
    .first()
    .click()
  const equals = page.getByRole('region', { name: 'Equally good alternatives' })
  await expect(equals).toBeInViewport()
  await expect(equals.getByRole('article')).toHaveCount(3)
  const first = equals.getByRole('article').first()
  await expect(first).toContainText('Cai is tried against Fay before Gus')
  await expect(first.getByRole('group', { name: 'As paired' })).toHaveText(/3\s*Cai\s+Fay\s+Bye: Gus$/)
  await expect(first.getByRole('group', { name: 'Alternative' })).toHaveText(/Cai\s+Gus\s+Bye: Fay$/)
  await expect(first).toContainText('2 boards stay the same.')
  await equals.getByText('3 more').click()
  await expect(equals.getByRole('article').last()).toContainText('Exchanging players between the halves (Ana ↔ Dev)')
  await expectSound(page, 'explain-equals')

  await expect(await chooseTwo(page, 'Ana', 'Dev')).toContainText('These two were paired with each other.')
  await expect(await chooseTwo(page, 'Eva')).toContainText('Ana is tried against Dev before Eva')
  await page.reload()
  await expect(equals.getByRole('article')).toHaveCount(3)
  await expect(page.getByText('Why not Ana against Eva?')).toBeVisible()

  // Only an earlier release makes an outdated answer, so replies carry an earlier version until a refresh is asked for.
  let refreshed = false
  page.on('request', (request) => {
    if (request.url().endsWith('/answers/refresh')) refreshed = true
  })
  await page.route('**/answers?*', async (route) => {
    if (refreshed) return route.continue()
    const kept = await (await route.fetch()).json()
    const answers = kept.answers.map((answer) => ({ ...answer, version: '0.9' }))
    await route.fulfill({ json: { ...kept, answers, outdatedRounds: [1] } })
  })
  await page.reload()
  await page.getByText('Why does Gus get the bye').click()
  await expect(page.getByText('Version 0.9 made this answer')).toBeVisible()
  await expect(equals.getByRole('article')).toHaveCount(3)
  await button(page, 'Work them out again').click()
  await expect(page.getByText(/earlier version|Version 0.9/)).toHaveCount(0)
})

test('an imported round is analysed afterwards, with floats, criteria and skipped rounds', async ({
  page,
  organiser,
}) => {
  const histories = [
    '4w+ 3w1 7b+ 6b1',
    '5b+ 7b0 6w0 5w1',
    '6w1 1b0 4b= U',
    '1b- 5b1 3w= 7w1',
    '2w- 4w0 U 2b0',
    '3b0 U 2b1 1w0',
    'U 2w1 1w- 4b0',
  ]
  const id = await organiser.import(trfOf(histories, 6, '012 Imported Open'))
  await explained(page, id, 4)
  await expect(page.getByText('Analysed afterwards')).toBeVisible()
  await expect(page.getByText('FIDE’s rules give exactly these boards.')).toBeVisible()
  await expect(map(page).locator('[data-crosses]')).toHaveCount(2)
  await page.getByText('The map as text').click()
  await expect(page.getByText('Player 7 moves down to the 1½-point group')).toBeVisible()
  await expect(card(page, 'Board 1')).toContainText(
    /Player 6.*counts as.*Got the colour due.*Upfloat.*Player 1.*Downfloat/,
  )
  await expect(card(page, 'Board 3')).toContainText(/Player 5.*counts as/)
  await expect(card(page, 'Board 2')).toContainText('Was due Black')

  await page.getByText('Why does Player 3 get the bye').click()
  await expect(page.getByText('Impossible: C2')).toHaveCount(2)
  await page.getByText('Boards and criteria').click()
  await expect(page.getByRole('row', { name: /^C9/ })).toHaveText(/decides\s*0\s*1$/)
  await expectSound(page, 'explain-criteria')

  const skipping = ['3w1 2b1 H 4w1', '4w1 1w0 3b1 Z', '1b0 4w1 2w0 Z', '2b0 3b0 H 1b0']
  await explained(page, await organiser.import(trfOf(skipping, 5, '012 Short Open')), 4)
  await expect(card(page, 'Board 1')).toContainText('The colour due to Player 1 skips round 3, without a game.')

  const repeating = ['2w1 3b1 2w1', '1b0 U 1b0', 'U 1w0 U']
  await explained(page, await organiser.import(trfOf(repeating, 5, '012 Careless Open')), 3)
  await expect(page.getByText('Player 1 and Player 2 have already played, in round 1.')).toBeVisible()
  await page.getByText('Why does Player 3 get the bye').click()
  await expect(page.getByText('breaks an absolute rule and so cannot be the best')).toBeVisible()
  await expect(page.getByText('What to tell')).toHaveCount(0)
  await screenshots(page, 'explain-breaches')
})

test('the page names what a wish moved, shows virtual points, and follows a hand edit', async ({ page, organiser }) => {
  const id = await clubEvent(organiser, 8, { baku: true })
  const restriction = { name: 'Siblings', who: { kind: 'players', players: ['p1', 'p3'] }, strength: 'strong-wish' }
  await organiser.send(id, { type: 'save-restriction', restriction }, { type: 'pair-round', round: 1 })
  await explained(page, id, 1)
  await expect(page.getByText('It was paired with wishes. Boards moved: 1 and 2.')).toBeVisible()
  await expect(page.getByRole('group', { name: 'By FIDE’s rules alone' })).toHaveText(/Ana\s+Cai\s+Dev\s+Ben\s*$/)
  await expect(card(page, 'Board 1')).toContainText('0.0 (+1.0 virtual)')
  await screenshots(page, 'explain-wish')
  await organiser.send(id, { type: 'edit-round', round: 1, edit: { kind: 'trade-seats', player: 'p5', other: 'p6' } })
  await expect(card(page, 'Changed by hand')).toHaveCount(2)
  await expect(card(page, 'Changed by hand').getByText('What to tell')).toHaveCount(0)
})

test('round robin and Keizer rounds have their account', async ({ page, organiser }) => {
  const players = ['Ana', 'Ben', 'Cai', 'Dev', 'Eva'].map((name, index) => ({ name, fideRating: 2000 - index }))
  for (const [system, sentence] of [
    ['round-robin', 'This is round 2 of the Berger table for 5 players.'],
    ['keizer', 'was the highest still unpaired'],
  ]) {
    const id = await organiser.create({ system })
    await organiser.send(id, { type: 'add-players', players })
    await playRound(organiser, id, 1)
    if (system === 'keizer') await organiser.send(id, { type: 'pair-round', round: 2 })
    await explained(page, id, 2)
    await expect(page.getByText(sentence).first()).toBeVisible()
    await screenshots(page, `explain-${system}`)
  }
})

test('a team round explains each match', async ({ page, organiser }) => {
  const id = await organiser.create({ system: 'team-swiss', roundCount: 3 })
  await organiser.send(
    id,
    { type: 'add-teams', teams: ['Rooks', 'Knights', 'Bishops', 'Pawns'].map((name) => ({ name, players: [] })) },
    { type: 'pair-round', round: 1 },
  )
  await explained(page, id, 1)
  await expect(card(page, 'Match 2')).toContainText('this is the first in the fixed order')
  await screenshots(page, 'explain-teams')
})

test('a large round says that it is under way, and its map leads to a folded card', async ({ page, organiser }) => {
  const id = await clubEvent(organiser, 103)
  const unpaired = await organiser.get(`/tournaments/${id}/changes`)
  await organiser.send(id, { type: 'pair-round', round: 1 })
  // The page is held at a moment when the round is in the queue, which no real queue would keep still.
  const job = { id: 'j', kind: 'pairing', round: 1, status: 'working', startedAt: new Date().toISOString(), steps: 0 }
  await page.routeWebSocket(/socket/, () => {})
  await page.route('**/tournaments/*/changes*', (route) => route.fulfill({ json: { ...unpaired, job } }))
  await openRound(page, id, 1)
  await page.getByRole('link', { name: 'The explanation is still being worked out' }).click()
  await expect(page.getByText('The round is being paired.')).toBeVisible()

  await page.unrouteAll()
  await page.reload()
  await expect(button(page, 'Show 51 boards')).toBeVisible()
  await map(page)
    .getByRole('link', { name: /^Board 47:/ })
    .click()
  await expect(card(page, 'Board 47')).toBeInViewport()
  await map(page)
    .getByRole('link', { name: /^Board 47:/ })
    .click()
  await expect(card(page, 'Board 47')).toBeInViewport()
  await page.getByText(/^Why does .* get the bye/).click()
  await expect(page.getByText('102 × Equally good')).toBeVisible()
})

test('a player reads why on a phone without a script, with the article one tap away', async ({
  page,
  organiser,
  browser,
  baseURL,
}) => {
  const id = await clubEvent(organiser)
  await playRound(organiser, id, 1)
  await organiser.send(id, { type: 'pair-round', round: 2 }, { type: 'publish-round', round: 2 })
  const phone = await browser.newPage({ baseURL, javaScriptEnabled: false, viewport: PHONE })
  await phone.goto(`/t/${(await organiser.read(id)).slug}/players/p3`)
  await phone.getByRole('link', { name: 'Why this pairing?' }).click()
  await expect(phone.getByText('Cai was strongly due Black, having had White more often.')).toBeVisible()
  await phone.getByText('C.04.3 1.7').first().click()
  await expect(phone.getByText(/^A player is due the colour/).first()).toBeVisible()
  await page.goto(phone.url())
  await expectSound(page, 'explain-public')
  await phone.close()
})
