import AxeBuilder from '@axe-core/playwright'
import type { Page } from '@playwright/test'
import type { CommandInput } from '../../core/commands'
import { asPrinted } from '../../core/tournament/printed-round'
import type { Organiser } from '../organiser'
import { agree, button, clubEvent, dialog, expectSheet, openRound, playRound, resultOf } from './desk'
import { expectInstalled, type Network, test } from './network'
import { expect, screenshots } from './support'

const KEEP = 'Keep the boards on the wall'
const TAKE = 'Take the server’s pairing'
const ACTIONS = { [KEEP]: 'Keep the boards', [TAKE]: 'Take the server’s' }

/** Round 1 of eight players. */
const ON_THE_WALL = ['Ana-Eva', 'Fay-Ben', 'Cai-Gus', 'Hal-Dev']

/** The same round with Gus and Hal in each other's seats. */
const BY_COLLEAGUE: CommandInput[] = [
  { type: 'pair-round', round: 1 },
  { type: 'edit-round', round: 1, edit: { kind: 'trade-seats', player: 'p7', other: 'p8' } },
  { type: 'finish-hand-edit', round: 1 },
]

async function pairOffline(page: Page, network: Network, id: string, round: number) {
  await openRound(page, id, round)
  await expectInstalled(page)
  const pair = button(page, new RegExp(`^Pair round ${round}`))
  await expect(pair).toBeEnabled()
  network.cut()
  await pair.click()
  await agree(page, 'Pair')
  await expect(page.locator('tr[data-row]').first()).toBeVisible()
}

/** White wins on the first boards. */
async function enterWins(page: Page, count: number) {
  await button(page, /^Enter results/).click()
  await page.keyboard.type('1'.repeat(count))
  await expect(resultOf(page, count)).toContainText('1-0')
}

async function compare(page: Page, network: Network) {
  network.restore()
  await button(page, 'Compare the boards…').click({ timeout: 30_000 })
  await expect(dialog(page).getByRole('radio', { name: KEEP })).toBeVisible()
}

async function choose(page: Page, choice: keyof typeof ACTIONS) {
  await dialog(page).getByRole('radio', { name: choice }).check()
  await agree(page, ACTIONS[choice])
}

const rowsOf = (page: Page) => dialog(page).locator('tbody tr')

const expectNothingToWait = (page: Page) => expect(page.locator('.unsent')).toHaveCount(0, { timeout: 30_000 })

const stored = async (organiser: Organiser, id: string, round: number) => (await organiser.read(id)).rounds[round - 1]

const resultsIn = async (organiser: Organiser, id: string, round: number) =>
  (await stored(organiser, id, round))?.boards.map(({ result }) => result)

test('a colleague who paired the round alike raises no question', async ({ page, network, organiser }) => {
  const id = await clubEvent(organiser, 8)
  await pairOffline(page, network, id, 1)
  await enterWins(page, 1)
  await organiser.send(id, { type: 'pair-round', round: 1 })
  network.restore()
  await expect.poll(() => resultsIn(organiser, id, 1), { timeout: 30_000 }).toEqual(['1-0', null, null, null])
  await expectNothingToWait(page)
  expect((await stored(organiser, id, 1)).alteration).toBeNull()
})

test('the boards on the wall replace a colleague’s, once the result that goes is ticked', async ({
  page,
  network,
  organiser,
}) => {
  const id = await clubEvent(organiser, 8)
  await pairOffline(page, network, id, 1)
  await enterWins(page, 1)
  const results = [2, 3].map((board) => ({ board, result: '0-1' as const }))
  await organiser.send(id, ...BY_COLLEAGUE, { type: 'set-results', round: 1, results })
  await compare(page, network)
  await expect(dialog(page)).toContainText('a colleague had made another')
  await expect(rowsOf(page)).toHaveText(['3CaiGusCaiHal0-1', '4HalDevGusDev'])
  await expect(dialog(page)).toContainText('2 other boards are the same.')
  await screenshots(page, 'colleague')

  await button(page, 'Decide later').click()
  await button(page, 'Compare the boards…').click()
  await dialog(page).getByRole('radio', { name: KEEP }).check()
  await expect(button(page, ACTIONS[KEEP])).toBeDisabled()
  await expect(dialog(page).getByRole('checkbox', { name: /erased: Cai – Hal 0-1/ })).toBeVisible()
  await screenshots(page, 'colleague-keep')
  expect((await new AxeBuilder({ page }).include('.dialog').analyze()).violations).toEqual([])

  // The tick does not cover a result that comes in while the dialog is open.
  await organiser.send(id, { type: 'set-result', round: 1, board: 4, result: '1-0' })
  await agree(page, ACTIONS[KEEP])
  await expect(dialog(page)).toBeHidden()
  await button(page, 'Compare the boards…').click()
  await dialog(page).getByRole('radio', { name: KEEP }).check()
  await expect(dialog(page).getByRole('checkbox', { name: /Cai – Hal 0-1; Gus – Dev 1-0/ })).not.toBeChecked()
  await agree(page, ACTIONS[KEEP])
  await expect.poll(() => resultsIn(organiser, id, 1)).toEqual(['1-0', '0-1', null, null])
  await expectSheet(page, ON_THE_WALL)
  await expectNothingToWait(page)
})

test('taking a colleague’s boards saves the results that still fit, and lists the other', async ({
  page,
  network,
  organiser,
}) => {
  const id = await clubEvent(organiser, 8)
  await pairOffline(page, network, id, 1)
  await enterWins(page, 3)
  await organiser.send(id, ...BY_COLLEAGUE)
  await compare(page, network)
  await expect(dialog(page)).toContainText('You have made 3 changes since')
  await choose(page, TAKE)
  await expectSheet(page, ['Ana-Eva', 'Fay-Ben', 'Cai-Hal', 'Gus-Dev'])
  await expect.poll(() => resultsIn(organiser, id, 1)).toEqual(['1-0', '1-0', null, null])
  await expect(page.getByRole('alert')).toContainText('Round 1, board 3: 1-0')
})

test('after a corrected result the boards are kept as an alteration, with its reason', async ({
  page,
  network,
  organiser,
}) => {
  const id = await clubEvent(organiser, 8)
  await playRound(organiser, id, 1)
  await pairOffline(page, network, id, 2)
  const printed = await page.locator('.seat-name').allTextContents()
  await enterWins(page, 4)
  await organiser.send(id, { type: 'set-result', round: 1, board: 1, result: '0-1' })
  await compare(page, network)
  await expect(dialog(page)).toContainText('the rules give another pairing')
  expect(await stored(organiser, id, 2)).toBeUndefined()
  await dialog(page).getByRole('radio', { name: KEEP }).check()
  await dialog(page).getByLabel('Reason').fill('Play had begun')
  await agree(page, ACTIONS[KEEP])
  await expect.poll(() => resultsIn(organiser, id, 2)).toEqual(['1-0', '1-0', '1-0', '1-0'])
  await expectNothingToWait(page)
  await expect(page.locator('.seat-name')).toHaveText(printed)
  await expect(page.getByText('Manual pairing alteration, recorded by')).toBeVisible()
  expect((await stored(organiser, id, 2)).reasons).toMatchObject([{ text: 'Play had begun' }])
})

test('taking the server’s pairing seats a late entry', async ({ page, network, organiser }) => {
  const id = await clubEvent(organiser)
  await pairOffline(page, network, id, 1)
  await organiser.send(id, { type: 'add-players', players: [{ name: 'Zoe', fideRating: 1500 }] })
  await compare(page, network)
  await expect(rowsOf(page).first()).toHaveText('Not pairedZoe–')
  await screenshots(page, 'late-entry')
  await choose(page, TAKE)
  await expectSheet(page, ['Ana-Eva', 'Fay-Ben', 'Cai-Gus', 'Zoe-Dev'])
  await expectNothingToWait(page)
  await expect.poll(() => stored(organiser, id, 1)).toMatchObject({ alteration: null, byes: [] })
})

test('boards with a removed player cannot be kept, and the dialog says why', async ({ page, network, organiser }) => {
  const id = await clubEvent(organiser, 8)
  await pairOffline(page, network, id, 1)
  await organiser.send(id, { type: 'remove-player', player: 'p8' })
  await compare(page, network)
  const keep = dialog(page).getByRole('radio', { name: KEEP })
  await expect(keep).toBeDisabled()
  await expect(keep).toHaveAccessibleDescription(/has been removed from the tournament/)
  await expect(rowsOf(page).filter({ hasText: 'Dev' }).last()).toContainText('(removed)')
  await screenshots(page, 'removed')
})

test('a team event compares matches, and a late team sits the round out', async ({ page, network, organiser }) => {
  const id = await organiser.create({ name: 'League', roundCount: 3, system: 'team-swiss' })
  const teams = ['Rooks', 'Knights', 'Bishops', 'Pawns', 'Queens'].map((name, at) => ({
    name,
    players: [1, 2, 3, 4].map((board) => ({ name: `${name} ${board}`, fideRating: 1900 - 100 * at - board })),
  }))
  await organiser.send(id, { type: 'add-teams', teams })
  await pairOffline(page, network, id, 1)
  await organiser.send(id, { type: 'add-teams', teams: [{ name: 'Kings' }] })
  await compare(page, network)
  await expect(dialog(page).getByRole('columnheader').first()).toHaveText('Match')
  await expect(rowsOf(page).nth(1)).toContainText('Rooks')
  await screenshots(page, 'teams')
  await choose(page, KEEP)
  await expect.poll(async () => (await stored(organiser, id, 1))?.alteration).toBeTruthy()
  const { matches, teamByes } = await stored(organiser, id, 1)
  expect(matches).toHaveLength(2)
  expect(teamByes.map(({ kind }) => kind)).toEqual(['pairing-allocated', 'zero'])
  await expectNothingToWait(page)
})

test('a large round, which the server pairs as a job, is kept with one tick', async ({ page, network, organiser }) => {
  const [id, twin] = [await clubEvent(organiser, 320), await clubEvent(organiser, 320)]
  await organiser.send(twin, { type: 'pair-round', round: 1 })
  await pairOffline(page, network, id, 1)
  await enterWins(page, 1)
  await organiser.send(id, { type: 'add-players', players: [{ name: 'Zoe', fideRating: 2700 }] })
  await compare(page, network)
  await expect(rowsOf(page).nth(159)).toBeAttached()
  await dialog(page).getByRole('radio', { name: KEEP }).check()
  await expect(dialog(page).getByRole('checkbox')).toHaveCount(1)
  await screenshots(page, 'large')
  await agree(page, ACTIONS[KEEP])
  await expect.poll(async () => (await resultsIn(organiser, id, 1))?.[0], { timeout: 30_000 }).toBe('1-0')
  const [kept, printed] = [await stored(organiser, id, 1), await stored(organiser, twin, 1)]
  expect(asPrinted(kept)).toEqual({ ...asPrinted(printed), byes: [{ player: 'p321', kind: 'zero' }] })
  expect(kept.alteration?.checked).toBe(true)
  await expectNothingToWait(page)
})

test('a result that a colleague cleared is entered again ahead of the pairing, which then goes up', async ({
  page,
  network,
  organiser,
}) => {
  const id = await clubEvent(organiser, 8)
  await playRound(organiser, id, 1)
  await pairOffline(page, network, id, 2)
  await enterWins(page, 1)
  await organiser.send(id, { type: 'set-result', round: 1, board: 1, result: null })
  network.restore()
  await expect(button(page, 'Compare the boards…')).toBeVisible()
  await openRound(page, id, 1)
  await resultOf(page, 1).press('1')
  await expect.poll(async () => (await resultsIn(organiser, id, 1))[0]).toBe('1-0')
  await button(page, 'Compare the boards…').click()
  await agree(page, 'Send again')
  await expect.poll(() => resultsIn(organiser, id, 2)).toEqual(['1-0', null, null, null])
  expect((await stored(organiser, id, 2)).alteration).toBeNull()
})
