import { agree, button, dialog, openRound } from './desk'
import { expect, screenshots, test } from './support'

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
  await dialog(page).getByRole('spinbutton', { name: 'Rooks' }).fill('2.5')
  await dialog(page).getByRole('spinbutton', { name: 'Pawns' }).fill('1.5')
  await screenshots(page, 'league-score')
  await button(page, 'Save').click()
  await expect(matches.nth(1)).toContainText('2½–1½')
})
