import { button, clubEvent, dialog, menuItem, openRound } from './desk'
import { expectNoSidewaysScroll, test } from './hall'
import { issuePass, league, matchMenu } from './league'
import { expectSound, rowOf } from './screens'
import { expect, screenshots } from './support'

test('a round robin keeps its leaver through our own file, and another file asks', async ({ page, organiser }) => {
  const id = await organiser.create({ name: 'Closed group', roundCount: 5, system: 'round-robin' })
  const players = 'Ana Ben Cai Dev Eva Fay'.split(' ').map((name, at) => ({ name, fideRating: 2000 - at }))
  const results = [1, 2, 3].map((board) => ({ board, result: '1-0' as const }))
  await organiser.send(
    id,
    { type: 'add-players', players },
    { type: 'pair-round', round: 1 },
    { type: 'set-results', round: 1, results },
    { type: 'set-status', player: 'p2', status: 'withdrawn' },
    { type: 'forfeit-games', player: 'p2' },
  )
  const file = await (await organiser.request('GET', `/tournaments/${id}/export/itdx`)).text()
  const standings = page.getByRole('table').first().getByRole('row')
  await page.goto(`/tournaments/${id}/standings`)
  await expect(standings.last()).toContainText('Ben')
  const original = await standings.allTextContents()

  async function preview(text: string) {
    await page.goto('/import')
    const upload = { name: 'group.trf', mimeType: 'text/plain', buffer: Buffer.from(text) }
    await page.getByLabel('TRF file or Roundcall backup').setInputFiles(upload)
  }
  async function expectSameStandings() {
    await button(page, 'Import tournament').click()
    await page.getByRole('link', { name: 'Standings' }).click()
    await expect(standings).toHaveText(original)
  }

  await preview(file)
  await expect(page.locator('.file-facts')).toContainText('WithdrawnBen')
  await expect(page.getByRole('checkbox')).toHaveCount(0)
  await expectSameStandings()

  await preview(file.replace(/^###.*/gm, ''))
  await expect(page.getByText('Ben forfeited everything from round 2 on')).toContainText('before half-way')
  await page.getByLabel('Withdraw Ben, absent since round 2').check()
  await expectSound(page, 'import-leaver')
  await expectSameStandings()
})

test('an expelled player on an open board is marked, and only the desk says why', async ({
  page,
  organiser,
  newPhone,
}) => {
  const id = await clubEvent(organiser, 4)
  await organiser.send(id, { type: 'pair-round', round: 1 }, { type: 'publish-round', round: 1 })
  await openRound(page, id, 1)
  await expect(rowOf(page, 'Cai')).toBeVisible()
  await organiser.send(id, { type: 'set-status', player: 'p3', status: 'expelled' })
  await expect(rowOf(page, 'Cai')).toContainText('Cai Expelled')
  await expectSound(page, 'leaver-desk')

  const phone = await newPhone()
  const { slug } = await organiser.read(id)
  await phone.goto(`/t/${slug}`)
  await expect(rowOf(phone, 'Cai')).toContainText('Cai withdrawn')
  await screenshots(phone, 'leaver-public')
  await phone.goto(`/t/${slug}/players/p1`)
  await expect(phone.getByRole('article', { name: 'Ana' })).toContainText('White against Cai (withdrawn)')
  await phone.goto(await issuePass(organiser, id))
  await expect(button(phone, /^Board 1:/)).toContainText('Cai Withdrawn')
  await screenshots(phone, 'leaver-steward')
  await expectNoSidewaysScroll(phone)

  for (const paper of ['pairings', 'by-name', 'result-cards', 'score-sheets']) {
    await page.goto(`/tournaments/${id}/print/${paper}?round=1`)
    await expect(page.getByText('Cai (withdrawn)').first()).toBeVisible()
  }

  await organiser.send(id, { type: 'set-result', round: 1, board: 1, result: '1-0 FF' })
  await openRound(page, id, 1)
  await expect(rowOf(page, 'Cai')).toContainText('1-0 FF')
  await expect(rowOf(page, 'Cai')).not.toContainText('Expelled')
})

test('a player who leaves a league gives way to a reserve, and is fielded only with a tick', async ({
  page,
  organiser,
}) => {
  const id = await league(organiser)
  const { players } = await organiser.read(id)
  await organiser.send(id, { type: 'set-status', player: players[0].id, status: 'withdrawn' })
  await openRound(page, id, 1)
  await expect(page.getByText('Rooks 1 has left, but is still in the line-up of rounds 1, 2, 3.')).toBeVisible()
  await expect(rowOf(page, 'Rooks 1')).toContainText('Withdrawn')
  await expectSound(page, 'leaver-league')

  await button(page, 'Field a reserve').click()
  await page.getByRole('alertdialog').or(dialog(page)).getByRole('button', { name: 'Field a reserve' }).click()
  await expect(rowOf(page, 'Rooks 3')).toBeVisible()
  await expect(page.getByText('Rooks 1')).toHaveCount(0)

  await matchMenu(page, 1).click()
  await menuItem(page, 'Line-ups').click()
  await expect(dialog(page).locator('.team-pick').first()).toHaveText('Rooks 1Withdrawn')
  await dialog(page).getByLabel('Rooks 3').uncheck()
  await dialog(page).getByLabel('Rooks 1').check()
  await screenshots(page, 'leaver-line-up')
  await button(page, 'Save').click()
  await page.getByLabel('Rooks 1 has left the tournament').check()
  await button(page, 'Go ahead').click()
  await expect(page.getByText('Rooks 1 has left, but is still in the line-up of round 1.')).toBeVisible()
})
