import { LANGUAGES } from '../../locales/languages'
import { agree, button, dialog, menuItem, openRound } from './desk'
import { test } from './hall'
import { issuePass, league, matchMenu, matchRow } from './league'
import { rowOf } from './screens'
import { expect, PHONE, screenshots } from './support'

const CLUBS = ['Rooks', 'Knights', 'Bishops', 'Pawns']

test('a five-team Swiss with a reserve, a forfeited board and a bye, to final standings', async ({
  page,
  organiser,
}) => {
  const id = await organiser.create({ name: 'School cup', roundCount: 3, system: 'team-swiss' })
  const teams = CLUBS.map((name, at) => ({
    name,
    players: [1, 2].map((board) => ({ name: `${name} ${board}`, fideRating: 1900 - 100 * at - board })),
  }))
  await organiser.send(id, { type: 'update-settings', changes: { initialColour: 'white' } })

  await page.goto(`/tournaments/${id}/settings`)
  await page.getByLabel('Boards per match').fill('2')
  await screenshots(page, 'team-settings')
  await page.getByRole('button', { name: 'Save' }).click()
  await expect(page.getByRole('button', { name: 'Save' })).toBeHidden()

  await page.getByRole('link', { name: 'Teams' }).click()
  await page.getByRole('button', { name: 'Add team' }).click()
  await dialog(page).getByLabel('Team name').fill('Queens')
  await dialog(page).getByRole('button', { name: 'Another player' }).click()
  for (const board of [1, 2, 3]) {
    await dialog(page).getByLabel(`Player ${board}`, { exact: true }).fill(`Queens ${board}`)
    await dialog(page)
      .getByLabel(`Rating of player ${board}`)
      .fill(String(2100 - board))
  }
  await screenshots(page, 'team-dialog')
  await dialog(page).getByRole('button', { name: 'Add team' }).click()
  await expect(dialog(page)).toBeHidden()
  await organiser.send(id, { type: 'add-teams', teams })
  await expect(page.getByRole('heading', { level: 3 })).toHaveText(['Queens', ...CLUBS])
  await screenshots(page, 'teams')

  const matches = page.getByRole('table', { name: 'Matches' }).getByRole('row')
  async function pair(round) {
    await page
      .getByRole('button', { name: `Pair round ${round}` })
      .first()
      .click()
    await dialog(page).getByRole('button', { name: /^Pair/ }).click()
    await expect(page.getByRole('heading', { name: `Round ${round}`, exact: true })).toBeVisible()
    await expect(matches).toHaveCount(4)
  }
  async function choose(match, entry) {
    await matches.nth(match).getByRole('button').last().click()
    await page.getByRole('menuitem', { name: entry }).click()
  }
  async function enter(keys) {
    await page.getByRole('button', { name: /^Enter results/ }).click()
    await page.keyboard.type(keys)
  }

  await page.getByRole('link', { name: 'Pairings' }).click()
  await pair(1)
  await expect(matches.nth(3)).toContainText('PawnsPairing-allocated bye')
  await choose(1, 'Line-ups')
  await dialog(page).getByLabel('Queens 1').uncheck()
  await dialog(page).getByLabel('Queens 3').check()
  await dialog(page).getByLabel('Knights 2').uncheck()
  await screenshots(page, 'line-ups')
  await dialog(page).getByRole('button', { name: 'Save' }).click()
  await expect(dialog(page)).toBeHidden()
  await enter('213')
  await expect(matches.nth(1)).toContainText('Queens1½–½')
  await expect(matches.nth(2)).toContainText('Bishops2–0')
  await screenshots(page, 'team-round')

  await pair(2)
  await choose(1, 'Why this match?')
  await expect(dialog(page)).toContainText('The highest teams still to be paired had a score of 2: Queens; Bishops.')
  await screenshots(page, 'team-why')
  await page.keyboard.press('Escape')
  await choose(1, 'Score or forfeit')
  await dialog(page).getByLabel('Forfeit: Queens wins').check()
  await screenshots(page, 'team-forfeit')
  await dialog(page).getByRole('button', { name: 'Save' }).click()
  await expect(matches.nth(1)).toContainText('forfeit')
  await enter('22')

  await pair(3)
  await choose(2, 'Reverse the colours')
  await screenshots(page, 'team-edit')
  await dialog(page).getByRole('button', { name: 'Make the change' }).click()
  await button(page, 'Finish hand edits').click()
  await agree(page, 'Record alteration')
  await enter('2222')

  await button(page, 'Final standings').click()
  await expect(page.getByRole('row').nth(1)).toContainText('Queens')
  await expect(page.getByText('not final')).toBeHidden()
  await screenshots(page, 'team-standings')
})

test('a league enters only the score of a match', async ({ page, organiser }) => {
  const id = await organiser.create({ name: 'League', roundCount: 3, system: 'team-round-robin' })
  await organiser.send(id, { type: 'add-teams', teams: CLUBS.map((name) => ({ name, players: [] })) })
  await page.goto(`/tournaments/${id}`)
  await expect(page.getByText('4 teams', { exact: true }).first()).toBeVisible()
  await expect(page).toHaveURL(/teams$/)

  await organiser.send(id, { type: 'pair-round', round: 1 })
  await openRound(page, id, 1)
  const matches = page.getByRole('table', { name: 'Matches' }).getByRole('row')
  await expect(matches).toHaveCount(3)
  await button(page, /^Enter results/).click()
  await page.keyboard.press('Enter')
  await expect(button(page, 'Save')).toBeDisabled()
  async function fill(rooks, pawns) {
    await dialog(page).getByRole('spinbutton', { name: 'Rooks' }).fill(rooks)
    await dialog(page).getByRole('spinbutton', { name: 'Pawns' }).fill(pawns)
  }
  await fill('0', '0')
  await button(page, 'Save').click()
  await expect(dialog(page)).toContainText('A score of 0–0 is no drawn match.')
  await fill('2.3', '1')
  await button(page, 'Save').click()
  await expect(dialog(page)).toContainText('4 games cannot end 2.3–1')
  await screenshots(page, 'league-score')
  await fill('2.5', '1.5')
  await button(page, 'Save').click()
  await expect(matches.nth(1)).toContainText('2½–1½')
})

test('a forfeited match is no game to play, on phones or on paper', async ({ page, organiser, newPhone }) => {
  const id = await league(organiser)
  await organiser.send(
    id,
    { type: 'publish-round', round: 1 },
    { type: 'forfeit-match', round: 1, match: 1, by: 'black' },
  )
  const { slug, players } = await organiser.read(id)
  const phone = await newPhone()
  await phone.goto(`/t/${slug}/players/${players[0].id}`)
  await expect(phone.getByRole('article', { name: 'Rooks 1' })).toContainText(
    'Round 1: No game, the match was forfeited',
  )
  await screenshots(phone, 'forfeit-player')
  await phone.goto(`/t/${slug}/rounds/1`)
  await expect(phone.getByRole('row').filter({ hasText: 'Rooks' })).toHaveText('Rooks 2-0 Pawns by forfeit')
  await screenshots(phone, 'forfeit-public')
  await phone.goto(`/t/${slug}/rounds/1/names`)
  await expect(phone.getByRole('row', { name: 'Rooks 1' })).toContainText('No game, the match was forfeited')
  await phone.goto(await issuePass(organiser, id))
  await expect(button(phone, /^Board \d/)).toHaveText([/2\.1/, /2\.2/])

  for (const paper of ['result-cards', 'score-sheets', 'pairings', 'match-sheets']) {
    await page.goto(`/tournaments/${id}/print/${paper}?round=1`)
    await expect(page.getByText('Knights 1').first()).toBeVisible()
    await expect(page.getByText('Rooks 1')).toHaveCount(0)
    await screenshots(page, `forfeit-${paper}`)
  }
  await page.goto(`/tournaments/${id}/print/pairings?round=1`)
  await expect(page.getByRole('row', { name: / – / })).toHaveText(['1. Rooks – Pawns · 2-0 FF', '2. Knights – Bishops'])
  await page.goto(`/tournaments/${id}/print/by-name?round=1`)
  await expect(page.getByRole('row', { name: 'Rooks 1' })).toContainText('No game, the match was forfeited')
})

test('on a phone the match menu stays beside a long name, and says why line-ups are closed', async ({
  page,
  organiser,
}) => {
  const long = 'Schaakvereniging’sHertogenboschEnOmstrekenEersteTeam'
  const id = await league(organiser, [long, 'Knights', 'Bishops', `${long} 2`])
  await organiser.send(
    id,
    { type: 'forfeit-match', round: 1, match: 1, by: 'black' },
    { type: 'set-result', round: 1, board: 3, result: '1-0' },
  )
  await page.setViewportSize(PHONE)
  await openRound(page, id, 1)
  await expect(matchRow(page, 1)).toContainText(long)
  const { x, width } = await matchMenu(page, 1).boundingBox()
  const frame = await page.locator('.table-frame:has(.team-matches)').boundingBox()
  expect(x + width).toBeLessThanOrEqual(frame.x + frame.width)
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(PHONE.width)
  await screenshots(page, 'long-names')

  for (const [match, reason] of [
    [1, 'The match is forfeited.'],
    [2, 'A game has a result'],
  ] as const) {
    await matchMenu(page, match).click()
    await expect(menuItem(page, 'Line-ups')).toBeDisabled()
    await expect(menuItem(page, 'Line-ups')).toHaveAccessibleDescription(new RegExp(reason))
    await screenshots(page, 'line-ups-closed')
    await page.keyboard.press('Escape')
    await expect(menuItem(page, 'Line-ups')).toBeHidden()
  }
})

for (const language of LANGUAGES) {
  test(`on a phone the match menus fit beside all badges, and names stay whole (${language})`, async ({
    page,
    context,
    server,
    organiser,
  }) => {
    const id = await league(organiser)
    const { teams } = await organiser.read(id)
    await organiser.send(
      id,
      { type: 'forfeit-match', round: 1, match: 1, by: 'black' },
      ...[teams[1], teams[2]].map((team) => ({ type: 'set-team-status', team: team.id, status: 'withdrawn' })),
    )
    await page.setViewportSize(PHONE)
    await context.addCookies([{ name: 'lang', value: language, url: server.origin }])
    await openRound(page, id, 1)
    await expect(page.locator('html')).toHaveAttribute('lang', language)
    const table = page.locator('.team-matches')
    await expect(table.locator('.badge')).toHaveCount(3)
    const frame = await page.locator('.table-frame:has(.team-matches)').boundingBox()
    for (const part of await table.locator('.badge, button').all()) {
      const { x, width } = await part.boundingBox()
      expect(x + width).toBeLessThanOrEqual(frame.x + frame.width)
    }
    const linesOfNames = await table.locator('.team-name').evaluateAll((cells) =>
      cells.map((cell) => {
        const name = document.createRange()
        name.selectNodeContents(cell.firstChild)
        return name.getClientRects().length
      }),
    )
    expect(linesOfNames).toEqual([1, 1, 1, 1])
    await screenshots(page, `match-badges-${language}`)
  })
}

test('a score that falls short takes a tick, and backing out leaves the forfeit', async ({ page, organiser }) => {
  const id = await league(organiser)
  await organiser.send(id, { type: 'forfeit-match', round: 1, match: 1, by: 'black' })
  await openRound(page, id, 1)
  await matchRow(page, 1).getByTitle('Score or forfeit').click()
  await dialog(page).getByLabel('A score alone').check()
  for (const name of ['Rooks', 'Pawns']) await dialog(page).getByRole('spinbutton', { name }).fill('0.5')
  const tick = page.getByLabel('½–½ is too little for 2 played games.')
  await button(page, 'Save').click()
  await expect(tick).toBeVisible()
  await screenshots(page, 'short-score')
  await dialog(page).filter({ has: tick }).getByRole('button', { name: 'Cancel' }).click()
  await expect(tick).toBeHidden()
  expect((await organiser.read(id)).rounds[0].matches[0].forfeitedBy).toBe('black')
  await button(page, 'Save').click()
  await tick.check()
  await button(page, 'Go ahead').click()
  await expect(matchRow(page, 1)).toContainText('½–½')
})

test('both line-ups outlast a failing server and a reload, and a player who is away is marked', async ({
  page,
  organiser,
}) => {
  const id = await league(organiser)
  const { players } = await organiser.read(id)
  await organiser.send(id, { type: 'set-status', player: players[0].id, status: 'away' })
  await page.route(/sync/, (route) => route.fulfill({ status: 500, json: { code: 'server-error', message: '' } }))
  await openRound(page, id, 1)
  await expect(rowOf(page, 'Rooks 1')).toContainText('Rooks 1 Away')
  await screenshots(page, 'away-in-line-up')
  await matchMenu(page, 1).click()
  await menuItem(page, 'Line-ups').click()
  for (const team of ['Rooks', 'Pawns']) {
    await dialog(page).getByLabel(`${team} 1`).uncheck()
    await dialog(page).getByLabel(`${team} 3`).check()
  }
  await button(page, 'Save').click()
  await page.reload()
  await expect(page.getByText('2 changes are waiting.')).toBeVisible()
  await page.unroute(/sync/)
  await page.reload()
  await expect(rowOf(page, 'Rooks 3')).toContainText('Pawns 3')
})

test("a match that is taken apart and made again keeps its captain's line-up", async ({ page, organiser }) => {
  const id = await league(organiser)
  const { teams } = await organiser.read(id)
  await organiser.send(
    id,
    { type: 'set-line-up', round: 1, match: 1, side: 'white', players: teams[0].roster.slice(1) },
    { type: 'edit-matches', round: 1, edit: { kind: 'dissolve', match: 1 } },
  )
  await page.setViewportSize(PHONE)
  await openRound(page, id, 1)
  await expect(button(page, 'Actions for Rooks')).toBeVisible()
  await screenshots(page, 'teams-not-playing')
  await organiser.send(id, {
    type: 'edit-matches',
    round: 1,
    edit: { kind: 'new-match', white: teams[0].id, black: teams[3].id },
  })
  await expect(matchRow(page, 1)).toContainText('Pawns')
  await button(page, 'Discard hand edits').click()
  await agree(page, 'Discard hand edits')
  await expect(page.getByText('Hand edits are open')).toBeHidden()
  await expect(rowOf(page, 'Rooks 3')).toBeVisible()
})

test('a team that was changed meanwhile keeps both changes', async ({ page, organiser }) => {
  const id = await league(organiser)
  const [team] = (await organiser.read(id)).teams
  await page.goto(`/tournaments/${id}/teams`)
  await button(page, 'Actions for Rooks').click()
  await menuItem(page, 'Name and roster').click()
  await dialog(page).getByLabel('Short name').fill('TWR')
  await organiser.send(id, { type: 'edit-team', team: team.id, name: 'Towers' })
  await expect(page.locator('.team-card').first()).toContainText('Towers')
  await button(page, 'Save').click()
  await expect(dialog(page)).toBeHidden()
  expect((await organiser.read(id)).teams[0]).toMatchObject({ name: 'Towers', shortName: 'TWR' })
})

test('"Why this match?" opens offline once the match table is there', async ({ page, organiser, context }) => {
  await page.goto(`/tournaments/${await league(organiser)}/pairings/1`)
  await expect(matchRow(page, 1)).toBeVisible()
  await context.setOffline(true)
  await matchMenu(page, 1).click()
  await menuItem(page, 'Why this match?').click()
  await expect(dialog(page)).toContainText('Round 1 of the Berger table')
})
