import { cpSync, readFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { Organiser, PASSWORD } from '../organiser'
import { Server } from '../server'
import { admit } from '../staff'
import { agree, button, clubEvent, dialog, menuItem, openRound, player, resultOf, storedResults } from './desk'
import { issuePass, league } from './league'
import { expectInstalled, test } from './network'
import { addPlayers, expectSound, openTab, pairAtDesk, playerMenu, rowOf } from './screens'
import { boardOn, enter } from './steward'
import { expect, screenshots } from './support'

const banner = (page: Page) => page.getByRole('status').filter({ hasText: 'This desk is offline.' })
const notSaved = (page: Page) => page.getByRole('alert').filter({ hasText: 'not saved' })
const seats = (page: Page) => page.locator('.seat-name')

async function pairedEvent(organiser: Organiser, settings = {}) {
  const id = await clubEvent(organiser, 8, settings)
  await organiser.send(id, { type: 'pair-round', round: 1 }, { type: 'publish-round', round: 1 })
  return id
}

async function openAndCut(page: Page, network, id: string) {
  await openRound(page, id, 1)
  await expect(page.locator('.connection')).toHaveText('Live')
  await expectInstalled(page)
  network.cut()
  await expect(banner(page)).toBeVisible()
}

async function typeResults(page: Page, keys: string) {
  await button(page, /^Enter results/).click()
  await page.keyboard.type(keys)
  await expect(page.locator('[data-save=saving]')).toHaveCount(0)
}

async function pair(page: Page, round: number) {
  await pairAtDesk(page, round)
  await expect(seats(page).first()).toBeVisible()
}

const expectAllUp = (page: Page) => expect(page.locator('.connection[data-state=live][aria-busy=false]')).toBeVisible()

async function backupFrom(page: Page, notice) {
  const saving = page.waitForEvent('download')
  await notice.getByRole('button', { name: 'Download a backup' }).click()
  return readFileSync(await (await saving).path())
}

/** The rest of round 1, and three more rounds with a late entry, a withdrawal, a hand edit and drawn positions. */
async function playOn(page: Page) {
  await page.reload()
  await typeResults(page, '32')
  for (const [round, keys] of [
    [2, '1312'],
    [3, '2131'],
    [4, '3321'],
  ] as const) {
    await pair(page, round)
    await button(page, 'Draw Chess960 position').click()
    await agree(page, 'Draw')
    await expect(page.getByRole('figure')).toBeVisible()
    if (round === 3) {
      const [white, black] = await seats(page).allInnerTexts()
      await player(page, white).click({ button: 'right' })
      await menuItem(page, 'Trade seats…').click()
      await player(page, black).click()
      await agree(page, 'Apply')
      await button(page, 'Finish hand edits').click()
      await agree(page, 'Record alteration')
    }
    await button(page, /^Publish/).click()
    await agree(page, 'Publish')
    const sheet = await seats(page).allInnerTexts()
    const printed = await page.context().newPage()
    await printed.goto(page.url().replace(/pairings\/\d+$/, `print/pairings?round=${round}`))
    await expect(rowOf(printed, sheet[0])).toHaveText(new RegExp(`^1${sheet[0]}.*${sheet[1]}`))
    await printed.close()
    await typeResults(page, keys)
    if (round > 2) continue
    await openTab(page, 'Players')
    await addPlayers(page, { Zoe: 1500 })
    await playerMenu(page, 'Eva', 'Withdraw')
    await expect(rowOf(page, 'Eva')).toContainText('Withdrawn')
  }
  await page.reload()
  await expect(resultOf(page, 4)).toHaveText('1-0')
}

const withoutTimes = (value) => JSON.stringify(value, null, 1).replaceAll(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, 'some time')

test('three rounds without a network leave the server with what they give online', async ({
  page,
  organiser,
  server,
  network,
}) => {
  const id = await pairedEvent(organiser, { chess960: true })
  await organiser.send(id, {
    type: 'set-results',
    round: 1,
    results: [1, 2].map((board) => ({ board, result: '1-0' })),
  })
  const twin = new Server()
  await server.stop()
  cpSync(server.data, twin.data, { recursive: true })
  await Promise.all([server.start(), twin.start()])
  const everything = async (account: Organiser) =>
    withoutTimes([await account.read(id), await account.get(`/tournaments/${id}/log`)])
  try {
    await page.goto(`${twin.origin}/tournaments/${id}/pairings/1`)
    await expect(resultOf(page, 1)).toBeVisible()
    await playOn(page)
    await expectAllUp(page)
    const online = await everything(new Organiser(twin.fetch, organiser.email, organiser.cookie))

    const before = await organiser.read(id)
    await openAndCut(page, network, id)
    await playOn(page)
    await expect(banner(page)).toContainText('27 changes are waiting.')
    await expect(banner(page)).toContainText('Phones do not see them yet.')
    await expect(page.getByText('Publishing waits')).toBeVisible()
    await expectSound(page, 'offline-desk')
    await openTab(page, 'Standings')
    await expect(page.getByText('After round 4', { exact: true }).first()).toBeVisible()
    await button(page, 'What is waiting').click()
    const backup = await backupFrom(page, banner(page))
    expect(await organiser.read(id)).toEqual(before)

    network.restore()
    await expect(page.getByText('Saved 27 changes')).toBeVisible()
    expect(await everything(organiser)).toBe(online)
    const { rounds } = await organiser.read(id)
    expect(new Set(rounds.map(({ startPosition }) => startPosition)).size).toBeGreaterThan(2)
    expect((await organiser.read(await organiser.import(backup))).rounds.map(({ boards }) => boards)).toEqual(
      rounds.map(({ boards }) => boards),
    )
  } finally {
    await twin.dispose()
  }
})

test('a Keizer night, a round robin by lot and a league match are run without a network', async ({
  page,
  organiser,
  network,
}) => {
  const entries = { type: 'add-players', players: ['Ana', 'Ben', 'Cai', 'Dev'].map((name) => ({ name })) }
  const [ladder, robin] = [
    await organiser.create({ system: 'keizer' }),
    await organiser.create({ system: 'round-robin', roundCount: 3 }),
  ]
  for (const id of [ladder, robin]) await organiser.send(id, entries)
  const teams = await league(organiser)
  for (const id of [ladder, robin]) {
    await openRound(page, id, 1)
    await expectAllUp(page)
  }
  await openAndCut(page, network, teams)
  await resultOf(page, 1).first().press('1')
  await expect(banner(page)).toContainText('1 change is waiting.')

  await openRound(page, ladder, 1)
  await page.getByRole('checkbox', { name: 'Dev', exact: true }).uncheck()
  await pair(page, 1)
  await expect(banner(page)).toContainText('2 changes are waiting.')

  await openRound(page, robin, 1)
  await button(page, 'Pair the whole schedule').click()
  await dialog(page).getByRole('radio', { name: 'Lot' }).check()
  await button(page, 'Draw lots').click()
  await agree(page, 'Pair the whole schedule')
  await expect(seats(page)).toHaveCount(4)
  const drawn = await seats(page).allInnerTexts()

  // They go up from the dashboard too, after the browser's page was closed.
  const context = page.context()
  await page.close()
  network.restore()
  await (await context.newPage()).goto('/')
  await expect.poll(async () => (await storedResults(organiser, teams))[0]).toBe('1-0')
  await expect.poll(async () => (await organiser.read(ladder)).rounds[0]?.byes.length).toBe(2)
  await expect.poll(async () => (await organiser.read(robin)).rounds.length).toBe(3)
  const { rounds, players } = await organiser.read(robin)
  const nameOf = (id) => players.find((each) => each.id === id).name
  expect(rounds[0].boards.flatMap(({ white, black }) => [nameOf(white), nameOf(black)])).toEqual(drawn)
})

test('a steward’s other result is a question, the same result is none, and the pairing waits for the answer', async ({
  page,
  organiser,
  network,
  server,
  newPhone,
}) => {
  const id = await pairedEvent(organiser)
  const phone = await newPhone()
  await phone.goto(server.origin + (await issuePass(organiser, id)))
  await openAndCut(page, network, id)
  await typeResults(page, '1111')
  await pair(page, 2)
  const onTheWall = await seats(page).allInnerTexts()
  await enter(phone, 1, '1-0')
  await enter(phone, 2, '0-1')
  await expect.poll(() => storedResults(organiser, id)).toEqual(['1-0', '0-1', null, null])

  network.restore()
  await expect(notSaved(page)).toContainText('Fay – Ben · Round 1, board 2: 1-0. Meanwhile somebody else entered 0-1.')
  await notSaved(page).getByText('1 later change waits for your choice.').click()
  await expect(notSaved(page).getByText('Pair · Round 2')).toBeVisible()
  await expect.poll(() => storedResults(organiser, id)).toEqual(['1-0', '0-1', '1-0', '1-0'])
  await page.reload()
  await expect(seats(page)).toHaveText(onTheWall)
  await expect(page.getByText('These are the boards that were paired here.')).toBeVisible()
  await expectSound(page, 'other-result')
  expect((await organiser.read(id)).rounds).toHaveLength(1)

  await button(page, 'Use mine: 1-0').click()
  await expect
    .poll(async () => (await organiser.read(id)).rounds[1])
    .toMatchObject({ origin: 'engine', alteration: null })
  await expect(notSaved(page)).toBeHidden()
  await expect(seats(page)).toHaveText(onTheWall)
  await expect(boardOn(phone, 2)).toContainText('1-0')
})

test('a player who is added here and one who is added elsewhere stay two people', async ({
  page,
  organiser,
  network,
}) => {
  const id = await pairedEvent(organiser)
  await openAndCut(page, network, id)
  await openTab(page, 'Players')
  await addPlayers(page, { Zoe: 1500 })
  await playerMenu(page, 'Zoe', 'Withdraw')
  await expect(banner(page)).toContainText('2 changes are waiting.')
  await organiser.send(id, { type: 'add-players', players: [{ name: 'Yan' }] })
  network.restore()
  await expect(page.getByText('Saved 2 changes')).toBeVisible()
  const { players } = await organiser.read(id)
  expect(players.slice(8).map(({ name, status }) => `${name} ${status}`)).toEqual(['Yan active', 'Zoe withdrawn'])
})

test('a withdrawal does not undo a colleague’s expulsion unless the arbiter says so', async ({
  page,
  organiser,
  network,
}) => {
  const id = await pairedEvent(organiser)
  await openAndCut(page, network, id)
  await openTab(page, 'Players')
  await playerMenu(page, 'Dev', 'Withdraw')
  await expect(banner(page)).toContainText('1 change is waiting.')
  await organiser.send(id, { type: 'set-status', player: 'p4', status: 'expelled' })
  network.restore()
  await expect(notSaved(page)).toContainText('Withdraw · Dev. Meanwhile, elsewhere: Dev is expelled.')
  await button(page, 'Check and send…').click()
  await expect(dialog(page)).toContainText('It would go against what was entered elsewhere:Dev is expelled.')
  await screenshots(page, 'would-override')
  await agree(page, 'Send again')
  await expect.poll(async () => (await organiser.read(id)).players[3].status).toBe('withdrawn')
})

/** Runs in the page: how much of any tournament the account's database holds. */
async function countKeptUpdates() {
  const answerTo = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)))
  const { name } = (await indexedDB.databases()).find((each) => each.name.startsWith('roundcall '))
  const database = await answerTo(indexedDB.open(name))
  return answerTo(database.transaction('updates').objectStore('updates').count()).finally(() => database.close())
}

test('once the role is taken away, nothing goes up and a backup has it all', async ({
  page,
  organiser,
  server,
  network,
}) => {
  const owner = await server.signUp('Olga Owner')
  const id = await pairedEvent(owner)
  await admit(owner, `/tournaments/${id}`, organiser, 'editor')
  await openAndCut(page, network, id)
  await typeResults(page, '1231')
  await pair(page, 2)
  const { members } = await owner.get(`/tournaments/${id}/members`)
  await owner.request('DELETE', `/tournaments/${id}/members/${members.find(({ role }) => role === 'editor').id}`)

  network.restore()
  await expect(notSaved(page)).toContainText('5 changes are not saved')
  await expect(notSaved(page)).toContainText('Your role has ended')
  await expect(seats(page)).toHaveCount(0)
  await page.reload()
  await expectSound(page, 'role-ended')
  const copy = await organiser.import(await backupFrom(page, notSaved(page)))
  expect(await storedResults(organiser, copy)).toEqual(['1-0', '1/2-1/2', '0-1', '1-0'])
  expect((await organiser.read(copy)).rounds).toHaveLength(2)
  expect(await storedResults(owner, id)).toEqual([null, null, null, null])

  await button(page, 'Discard all').click()
  await agree(page, 'Discard')
  await expect(notSaved(page)).toBeHidden()
  await expect.poll(() => page.evaluate(countKeptUpdates)).toBe(0)
  network.cut()
  await page.reload()
  await expect(page.getByText('this tournament is not on this device')).toBeVisible()
})

test('on a line that hangs, two tabs show each other’s changes and send each once', async ({
  page,
  context,
  organiser,
  network,
}) => {
  const id = await pairedEvent(organiser)
  await openRound(page, id, 1)
  await expectInstalled(page)
  const second = await context.newPage()
  await openRound(second, id, 1)
  await expectAllUp(second)
  network.hang()
  await resultOf(page, 1).press('1')
  await expect(resultOf(second, 1)).toHaveText('1-0')
  await resultOf(second, 2).press('3')
  await openTab(second, 'Players')
  await addPlayers(second, { Zoe: 1500 })
  for (const tab of [page, second]) await expect(banner(tab)).toContainText('3 changes are waiting.')
  await expect(resultOf(page, 2)).toHaveText('0-1')

  // A request that hung would be repeated by right, so it has to end before the count begins.
  network.cut()
  const isSync = (request) => request.url().endsWith('/sync')
  for (const _ of ['the one that hung', 'a new one']) await context.waitForEvent('requestfailed', isSync)
  const answered: string[] = []
  context.on('response', (response) => {
    if (isSync(response))
      answered.push(
        ...response
          .request()
          .postDataJSON()
          .commands.map(({ key }) => key),
      )
  })
  network.restore()
  for (const tab of [page, second]) await expectAllUp(tab)
  expect([answered.length, new Set(answered).size]).toEqual([3, 3])
  expect((await organiser.read(id)).players).toHaveLength(9)
  await expect(rowOf(second, 'Zoe')).toHaveCount(1)
})

test('after the session has ended they go up at the next sign-in, and the history has both times', async ({
  page,
  context,
  organiser,
  network,
}) => {
  const id = await pairedEvent(organiser)
  await openAndCut(page, network, id)
  await typeResults(page, '12')
  await expect(banner(page)).toContainText('2 changes are waiting.')
  const typedAt = Date.now()
  await context.clearCookies()
  network.restore()
  await page.getByLabel('Email').fill(organiser.email)
  await page.getByLabel('Password').fill(PASSWORD)
  // The history names both times only for a change that has had to wait.
  await expect.poll(() => Date.now() - typedAt).toBeGreaterThan(6_000)
  expect(await storedResults(organiser, id)).toEqual([null, null, null, null])
  await button(page, 'Sign in').click()
  await expect.poll(() => storedResults(organiser, id)).toEqual(['1-0', '1/2-1/2', null, null])
  await openTab(page, 'History')
  await expect(page.getByText(/Done at .*, arrived at/)).toHaveCount(2)
  await screenshots(page, 'history-two-times')
})
