import { agree, button, clubEvent, dialog, menuItem, openRound, resultOf, storedResults } from './desk'
import { expectNoSidewaysScroll, test } from './hall'
import { issuePass } from './league'
import { expectAccessible } from './screens'
import { enter } from './steward'
import { expect, screenshots } from './support'

test("an arbiter, a steward's phone that loses its signal, and a spectator who follows a player", async ({
  page,
  organiser,
  newPhone,
}) => {
  const schedule = ['10:00', '12:30', null, null, null].map((time) => ({ date: '2027-03-06', time }))
  const id = await clubEvent(organiser, 8, { schedule })
  await organiser.send(id, { type: 'pair-round', round: 1 }, { type: 'publish-round', round: 1 })
  const spectator = await newPhone()
  const steward = await newPhone()
  const followed = spectator.getByRole('article', { name: 'Ana' })

  await test.step('the spectator finds a name once', async () => {
    await spectator.goto(`/t/${(await organiser.read(id)).slug}`)
    await spectator.getByRole('searchbox').fill('ana')
    await button(spectator, 'Follow').click()
    await spectator.reload()
    await expect(followed).toContainText('Round 1, board 1, White against Eva')
    await expect(followed).toContainText('6 Mar 2027, 10:00')
  })

  await test.step('the arbiter gives the steward boards 1 to 3', async () => {
    await openRound(page, id, 1)
    await button(page, 'More').click()
    await menuItem(page, 'Phone entry').click()
    await button(page, 'New code').click()
    await page.getByLabel('Name of the helper').fill('Sam')
    await page.getByLabel('To board').fill('3')
    await screenshots(page, 'new-code')
    await button(page, 'Make code').click()
    const code = await page.getByRole('dialog', { name: 'Code for Sam' }).getByRole('code').innerText()
    await screenshots(page, 'code')
    await page.keyboard.press('Escape')
    await button(page, 'Close').click()
    await expect(dialog(page)).toHaveCount(0)

    await steward.goto('/enter')
    await steward.getByRole('textbox').fill(code)
    await button(steward, 'Open').click()
    await expect(button(steward, /^Board \d/)).toHaveCount(3)
    await enter(steward, 3, 'Draw')
    await expect(resultOf(page, 3)).toHaveText('½-½')
  })

  await test.step('without signal, entries wait in sight, and outlast a reload', async () => {
    await steward.route('**/{boards,results}*', (route) => route.abort())
    await enter(steward, 1, 'Ana wins$')
    await enter(steward, 2, 'Ben wins$')
    steward.on('dialog', (leaving) => leaving.accept())
    await steward.reload()
    await steward.context().setOffline(true)
    await steward.unrouteAll()
    await expect(steward.getByRole('status')).toContainText('2 results are waiting to be sent. No signal.')
    await expect(button(steward, /^Board 2:.*0-1 Waiting/)).toBeDisabled()
    await screenshots(steward, 'steward-waiting')
  })

  await test.step('back in range they go out, but not onto the board that the arbiter filled meanwhile', async () => {
    await resultOf(page, 2).press('1')
    await expect(page.getByRole('img', { name: 'Saved' })).toHaveCount(1)
    await steward.context().setOffline(false)
    await expect(steward.getByRole('alert')).toContainText('Board 2 changed meanwhile')
    await expect(button(steward, /^Board 2:.*1-0$/)).toBeVisible()
    await expect(followed).toContainText('Won (1-0)')
    const { boards } = (await organiser.read(id)).rounds[0]
    expect(boards.map(({ result }) => result)).toEqual(['1-0', '1-0', '1/2-1/2', null])
    await screenshots(steward, 'steward-refused')
    await expectAccessible(steward)
    await expectNoSidewaysScroll(steward)
  })

  await test.step('the arbiter rejects one entry and confirms the other', async () => {
    await page.getByText('2 results from phones to check').click()
    await screenshots(page, 'to-check')
    await page.getByRole('listitem').filter({ hasText: 'board 3' }).getByRole('button', { name: 'Reject' }).click()
    await expect(page.getByText('1 result from phones to check')).toBeVisible()
    await button(page, 'Confirm all').click()
    await expect(page.getByText(/from phones to check/)).toHaveCount(0)
    await steward.reload()
    await expect(button(steward, /^Board 3:.*Rejected by the arbiter/)).toBeEnabled()
  })

  await test.step('the spectator is offline while round 2 is published, is told so, and catches up', async () => {
    await organiser.send(id, {
      type: 'set-results',
      round: 1,
      results: [3, 4].map((board) => ({ board, result: '1-0' })),
    })
    await button(page, 'Pair round 2').click()
    await agree(page, 'Pair')
    await spectator.context().setOffline(true)
    await expect(spectator.getByText('The server cannot be reached')).toBeVisible()
    await screenshots(spectator, 'spectator-offline')
    await button(page, 'Publish round 2').click()
    await agree(page, 'Publish')
    await spectator.context().setOffline(false)
    await expect(followed).toContainText('Round 2, board 1, Black against Fay')
    await expect(followed).toContainText('6 Mar 2027, 12:30')
    await expect(spectator.getByText('The server cannot be reached')).toBeHidden()
  })

  await test.step('a revoked phone enters nothing more', async () => {
    await page.getByRole('link', { name: 'Share' }).click()
    await steward.reload()
    await expect(steward.getByRole('heading', { name: 'Round 2' })).toBeVisible()
    await steward.context().setOffline(true)
    await enter(steward, 1, 'Draw')
    await button(page, 'Revoke').click()
    await expect(page.getByText('The code of Sam no longer works.')).toBeVisible()
    await steward.context().setOffline(false)
    await expect(steward.getByRole('link', { name: 'Type another code' })).toBeVisible()
    await expect(steward.getByRole('alert').filter({ hasText: 'Round 2, Board 1' })).toContainText('Not saved')
    expect((await organiser.read(id)).rounds[1].boards[0].result).toBeNull()
  })
})

test("a steward's result waits while the server has a fault", async ({ organiser, newPhone }) => {
  const id = await clubEvent(organiser, 4)
  await organiser.send(id, { type: 'pair-round', round: 1 })
  const steward = await newPhone()
  await steward.goto(await issuePass(organiser, id))
  const json = { code: 'not-configured', message: 'The server is not set up.' }
  await steward.route('**/results?*', (route) => route.fulfill({ status: 503, json }))
  await enter(steward, 1, 'Draw')
  await expect(steward.getByText(json.message)).toBeVisible()
  await expect(button(steward, /^Board 1:/)).toContainText('Waiting')
  await steward.unroute('**/results?*')
  await steward.reload()
  await expect(steward.getByText('Board 1 saved')).toBeVisible()
  expect((await organiser.read(id)).rounds[0].boards[0].result).toBe('1/2-1/2')
})

test("during a hand edit only the edited board's result waits", async ({ organiser, newPhone }) => {
  const id = await clubEvent(organiser, 4)
  await organiser.send(
    id,
    { type: 'pair-round', round: 1 },
    { type: 'edit-round', round: 1, edit: { kind: 'take-off', player: 'p1', bye: 'zero' } },
  )
  const results = () => storedResults(organiser, id)
  const steward = await newPhone()
  await steward.goto(await issuePass(organiser, id))
  await enter(steward, 1, 'Draw')
  await expect(steward.getByRole('status')).toContainText('The arbiter is changing board 1.')
  await enter(steward, 2, 'Draw')
  await expect.poll(results).toEqual([null, '1/2-1/2'])
  await expect(button(steward, /^Board 2:/)).not.toContainText('Waiting')
  await expect(button(steward, /^Board 1:/)).toContainText('Waiting')
  await screenshots(steward, 'board-being-edited')

  await organiser.send(id, { type: 'discard-hand-edit', round: 1 })
  await steward.reload()
  await expect(steward.getByText('Board 1 saved')).toBeVisible()
  expect(await results()).toEqual(['1/2-1/2', '1/2-1/2'])
})
