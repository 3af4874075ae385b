import { readFile } from 'node:fs/promises'
import { agree, button, clubEvent, dialog, expectSheet, menuItem, openRound, player, playRound, resultOf } from './desk'
import { expect, PHONE, screenshots, test } from './support'

async function withLatecomers(organiser, size, ...names) {
  const id = await clubEvent(organiser, size)
  const players = names.map((name) => ({ name, fideRating: 1500 }))
  await organiser.send(id, { type: 'pair-round', round: 1 }, { type: 'add-players', players })
  return id
}

async function choose(page, name, entry) {
  await player(page, name).click({ button: 'right' })
  await menuItem(page, entry).click()
}

test('a latecomer plays the player with the bye, by keyboard alone', async ({ page, organiser }) => {
  const id = await withLatecomers(organiser, 7, 'Zoe')
  await openRound(page, id, 1)
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key)
  }
  await button(page, 'Enter results (3 left)').press('Enter')
  await press('End', 'ContextMenu')
  await expect(page.getByRole('menu')).toBeFocused()
  await press('ArrowDown', 'Enter')
  await expect(page.getByText('Choose an opponent for Zoe')).toBeVisible()
  await screenshots(page, 'second-step')
  await press('ArrowUp', 'Enter')
  await expect(dialog(page).getByLabel('Board number')).toBeFocused()
  await screenshots(page, 'new-board')
  await press('Enter')
  await expectSheet(page, ['Ana-Dev', 'Eva-Ben', 'Cai-Fay', 'Zoe-Gus'])
  await expect(page.getByRole('table').locator(':focus')).toBeVisible()
  await screenshots(page, 'editing')

  await button(page, 'Finish hand edits').press('Enter')
  await expect(dialog(page).getByRole('checkbox')).toBeFocused()
  await screenshots(page, 'finish')
  await press('Space', 'Tab')
  await page.keyboard.type('Train was late\n')
  await expect(page.getByText('Manual pairing alteration, recorded by Alex Arbiter')).toBeVisible()
  await expect(page.getByText('“Train was late”')).toBeVisible()
})

test.describe('by touch', () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true })

  test('two latecomers get a board of their own', async ({ page, organiser }) => {
    const id = await withLatecomers(organiser, 4, 'Yan', 'Zoe')
    await openRound(page, id, 1)
    await player(page, 'Yan').tap()
    await menuItem(page, 'New board against…').tap()
    await expect(page.getByText('Choose an opponent for Yan')).toBeVisible()
    await player(page, 'Zoe').tap()
    await button(page, 'Reverse colours').tap()
    await button(page, 'Apply').tap()
    await expectSheet(page, ['Ana-Cai', 'Dev-Ben', 'Zoe-Yan'])
    await button(page, 'Finish hand edits').tap()
    await dialog(page).getByRole('checkbox').tap()
    await button(page, 'Record alteration').tap()
    await expect(button(page, 'Enter results (3 left)')).toBeVisible()
  })
})

test('a swap that makes a rematch needs a tick, survives a reload, and can be discarded', async ({
  page,
  organiser,
}) => {
  const id = await clubEvent(organiser, 8)
  await playRound(organiser, id, 1)
  await organiser.send(id, { type: 'pair-round', round: 2 })
  const before = (await organiser.read(id)).rounds
  await openRound(page, id, 2)
  await choose(page, 'Fay', 'Trade seats…')
  await expect(page.getByText('Choose the player who trades seats with Fay.')).toBeVisible()
  await button(page, 'More').click()
  await expect(page.getByRole('menu')).toBeFocused()
  await page.keyboard.press('Escape')
  await expect(page.getByRole('menu')).toBeHidden()
  await expect(page.getByText('Choose the player')).toBeVisible()
  await page.keyboard.press('Escape')
  await expect(page.getByText('Choose the player')).toBeHidden()

  await choose(page, 'Fay', 'Trade seats…')
  await expect(page.getByText('Choose the player')).toBeVisible()
  await player(page, 'Eva').click()
  await expect(dialog(page).getByRole('region', { name: 'Before' })).toHaveText(/Board 1FayAna/)
  await expect(dialog(page).getByRole('region', { name: 'After' })).toHaveText(/Board 1EvaAna/)
  await expect(dialog(page)).toContainText('Eva and Ana already played in round 1 (C.04.1 2)')
  await expect(button(page, 'Apply')).toBeDisabled()
  await screenshots(page, 'rematch')
  await agree(page, 'Apply')
  await expect(dialog(page)).toBeHidden()
  await page.reload()
  await expectSheet(page, ['Eva-Ana', 'Hal-Cai', 'Ben-Fay', 'Dev-Gus'])

  await button(page, 'Discard hand edits').click()
  await agree(page, 'Discard hand edits')
  await expectSheet(page, ['Fay-Ana', 'Hal-Cai', 'Ben-Eva', 'Dev-Gus'])
  expect((await organiser.read(id)).rounds).toEqual(before)
})

test('a no-show gets a proposed repair, which is refused if a colleague was first', async ({ page, organiser }) => {
  const id = await clubEvent(organiser)
  await organiser.send(id, { type: 'pair-round', round: 1 })
  await openRound(page, id, 1)
  await choose(page, 'Dev', 'Did not turn up')
  await expect(dialog(page).getByRole('region', { name: 'After' })).toHaveText(/Board 1AnaGus/)
  await screenshots(page, 'repair')
  await organiser.send(id, { type: 'edit-round', round: 1, edit: { kind: 'trade-seats', player: 'p1', other: 'p3' } })
  await agree(page, 'Apply')
  await expect(page.getByText('Someone changed this since you last saw it').first()).toBeVisible()
  await expectSheet(page, ['Cai-Dev', 'Eva-Ben', 'Ana-Fay', 'Gus'])

  await choose(page, 'Dev', 'Did not turn up')
  await agree(page, 'Apply')
  await expectSheet(page, ['Cai-Gus', 'Eva-Ben', 'Ana-Fay', 'Dev'])
})

test('a round with no legal pairing is made by hand', async ({ page, organiser }) => {
  const id = await organiser.import(await readFile('tests/fixtures/hand-edits/unpairable.trf', 'utf8'))
  await openRound(page, id, 4)
  await button(page, /^Pair round 4/).click()
  await agree(page, 'Pair')
  await expect(page.getByRole('alert')).toContainText('Round 4 has no legal pairing')
  await screenshots(page, 'no-legal-pairing')
  await button(page, 'Pair by hand').click()
  await agree(page, 'Pair by hand')

  for (const [one, other] of [
    ['0001', '0005'],
    ['0002', '0004'],
  ]) {
    await choose(page, one, 'New board against…')
    await expect(page.getByText('Choose an opponent')).toBeVisible()
    await player(page, other).click()
    await agree(page, 'Apply')
    await expect(dialog(page)).toBeHidden()
  }
  await button(page, 'Finish hand edits').click()
  await expect(dialog(page)).toContainText('No legal pairing')
  await expect(dialog(page)).toContainText('already played in round 1')
  await agree(page, 'Record alteration')
  await expect(button(page, 'Enter results (2 left)')).toBeVisible()
  expect((await organiser.read(id)).rounds[3].alteration).toMatchObject({ checked: true, expected: null })
})

test('a session outlives a restart, and spectators see nothing of it until it is finished', async ({
  page,
  organiser,
  server,
}) => {
  const id = await clubEvent(organiser)
  await organiser.send(
    id,
    { type: 'pair-round', round: 1 },
    { type: 'publish-round', round: 1 },
    { type: 'edit-round', round: 1, edit: { kind: 'trade-seats', player: 'p1', other: 'p4' } },
  )
  await server.stop()
  await server.start()
  const { slug } = await organiser.read(id)
  const publicPage = async () => (await server.fetch(`/t/${slug}`)).text()
  const whiteOnBoardOne = async () => /\b(Ana|Dev)\b/.exec(await publicPage())[0]
  expect(await whiteOnBoardOne()).toBe('Ana')
  expect(await publicPage()).not.toContain('Changed by the organiser')

  await openRound(page, id, 1)
  await expect(page.getByText('Hand edits are open, started by Alex Arbiter')).toBeVisible()
  await button(page, 'Finish hand edits').click()
  await agree(page, 'Record alteration')
  await expect.poll(whiteOnBoardOne).toBe('Dev')
  expect(await publicPage()).toContain('Changed by the organiser')
})

test('results on untouched boards reach spectators during an edit, and outlast its discard', async ({
  page,
  context,
  organiser,
}) => {
  const id = await clubEvent(organiser)
  const result = (board, given) => ({ type: 'set-result', round: 1, board, result: given })
  await organiser.send(id, { type: 'pair-round', round: 1 }, { type: 'publish-round', round: 1 }, result(2, '1-0'))
  const { slug } = await organiser.read(id)
  const spectator = await context.newPage()
  await spectator.goto(`/t/${slug}/rounds/1`)

  await openRound(page, id, 1)
  await choose(page, 'Ana', 'Trade seats…')
  await expect(page.getByText('Choose the player')).toBeVisible()
  await player(page, 'Dev').click()
  await agree(page, 'Apply')
  await expectSheet(page, ['Dev-Ana', 'Eva-Ben', 'Cai-Fay', 'Gus'])
  await organiser.send(id, result(1, '1-0'), result(2, '0-1'), result(3, '1/2-1/2'))
  await expect(spectator.getByRole('row', { name: /Cai/ })).toContainText('½-½')
  await expect(spectator.getByRole('row', { name: /Eva/ })).toContainText('0-1')
  await expect(spectator.getByRole('row', { name: /Ana.*Dev/ })).not.toContainText('1-0')
  const { boards } = await organiser.get(`/public/tournaments/${slug}/rounds/1`)
  expect(boards.map((board) => board.result)).toEqual([null, '0-1', '1/2-1/2'])

  await expect(resultOf(page, 1)).toContainText('1-0')
  await button(page, 'Discard hand edits').click()
  await expect(page.getByText('on edited board 1 would be lost').first()).toBeVisible()
  await screenshots(page, 'discard-refused')
  await organiser.send(id, result(1, null))
  await expect(resultOf(page, 1)).not.toContainText('1-0')
  await button(page, 'Discard hand edits').click()
  await screenshots(page, 'discard')
  await agree(page, 'Discard hand edits')
  await expectSheet(page, ['Ana-Dev', 'Eva-Ben', 'Cai-Fay', 'Gus'])
  await expect(resultOf(page, 2)).toContainText('0-1')
  await expect(resultOf(page, 3)).toContainText('½-½')
})

test('a team that is away is told to be back, and a discard keeps the untouched match', async ({ page, organiser }) => {
  const id = await organiser.create({ roundCount: 3, system: 'team-swiss' })
  const teams = ['North', 'East', 'South', 'West', 'Late'].map((name) => ({ name, players: [] }))
  await organiser.send(
    id,
    { type: 'add-teams', teams },
    { type: 'set-team-status', team: 't5', status: 'away' },
    { type: 'pair-round', round: 1 },
    { type: 'set-match-score', round: 1, match: 2, score: { white: 300, black: 100 } },
  )
  const before = await organiser.read(id)
  const replaced = before.teams.find((team) => team.id === before.rounds[0].matches[0].white).name
  await openRound(page, id, 1)
  await button(page, new RegExp(`^Actions for .*${replaced}`)).click()
  await menuItem(page, `Trade ${replaced} with…`).click()
  await dialog(page).getByLabel('Trades places with').selectOption('Late')
  await dialog(page).locator('[type=submit]').click()
  await expect(page.getByText('Late is marked Away.')).toBeVisible()
  await screenshots(page, 'team-back')
  await button(page, 'Make the change').click()
  await button(page, 'Discard hand edits').click()
  await agree(page, 'Discard hand edits')
  await expect(page.getByText('Hand edits are open')).toBeHidden()
  expect(await organiser.read(id)).toMatchObject({ rounds: before.rounds, teams: before.teams })
})

test('a player who is away and has arrived is paired in the next round', async ({ page, organiser }) => {
  const id = await clubEvent(organiser, 8)
  await organiser.send(id, { type: 'set-status', player: 'p8', status: 'away' }, { type: 'pair-round', round: 1 })
  await openRound(page, id, 1)
  await choose(page, 'Hal', 'Has arrived')
  await expect(dialog(page)).toContainText('Hal is marked Away.')
  await screenshots(page, 'back-from-away')
  await agree(page, 'Apply')
  await button(page, 'Finish hand edits').click()
  await agree(page, 'Record alteration')
  await expect(button(page, 'Enter results (4 left)')).toBeVisible()
  const results = [1, 2, 3, 4].map((board) => ({ board, result: '1-0' }))
  await organiser.send(id, { type: 'set-results', round: 1, results }, { type: 'pair-round', round: 2 })
  await openRound(page, id, 2)
  await expect(button(page, 'Enter results (4 left)')).toBeVisible()
})

test('a no-show who is set to Away and then arrives is paired in the next round', async ({ page, organiser }) => {
  const id = await clubEvent(organiser)
  await organiser.send(id, { type: 'pair-round', round: 1 })
  await openRound(page, id, 1)
  await choose(page, 'Dev', 'Did not turn up')
  await agree(page, 'Apply')
  await expect(dialog(page)).toBeHidden()
  await organiser.send(id, { type: 'set-status', player: 'p4', status: 'away' })
  await choose(page, 'Dev', 'Has arrived')
  await expect(dialog(page)).toContainText('Dev is marked Away.')
  await agree(page, 'Apply')
  await button(page, 'Finish hand edits').click()
  await agree(page, 'Record alteration')
  await expect(page.getByText('Hand edits are open')).toBeHidden()
  expect((await organiser.read(id)).players[3]).toMatchObject({ name: 'Dev', status: 'active' })
})

test('in the last round, a third Black for someone who is no topscorer is named at every step', async ({
  page,
  organiser,
}) => {
  const id = await clubEvent(organiser, 8, { roundCount: 3 })
  for (const round of [1, 2]) await playRound(organiser, id, round)
  await organiser.send(
    id,
    { type: 'pair-round', round: 3 },
    { type: 'set-publishing', visibility: 'link', newRounds: 'draft' },
  )
  // Eva has lost twice with Black, so she is due White against someone who has at most one point.
  const { rounds, players } = await organiser.read(id)
  const { black } = rounds[2].boards.find(({ white }) => white === 'p5')
  const breach = 'Eva has Black for the third time in a row'
  await openRound(page, id, 3)
  await choose(page, 'Eva', 'Trade seats…')
  await expect(page.getByText('Choose the player')).toBeVisible()
  await player(page, players.find((each) => each.id === black).name).click()
  await expect(dialog(page).getByRole('checkbox', { name: breach })).toBeVisible()
  await agree(page, 'Apply')
  await button(page, 'Finish hand edits').click()
  await expect(dialog(page).getByRole('checkbox', { name: breach })).toBeVisible()
  await agree(page, 'Record alteration')
  await expect(page.getByText('The check before publishing found this')).toBeVisible()
  await expect(page.getByRole('listitem').filter({ hasText: breach })).toBeVisible()
  await page.goto(`/tournaments/${id}/pairings/3/explanation`)
  await expect(page.getByText('The boards changed by hand break these rules')).toBeVisible()
  await expect(page.getByRole('listitem').filter({ hasText: breach })).toBeVisible()
  await screenshots(page, 'broken-rules')
})
