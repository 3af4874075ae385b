import { readFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import Papa from 'papaparse'
import { shuffled } from '../../core/tournament/lots'
import { expect, screenshots, test } from './support'

const NAMES = ['Ana Alberts', 'Ben Bakker', 'Cai Chen', 'Dev Desai']
const ENTRIES = { type: 'add-players', players: NAMES.map((name, index) => ({ name, fideRating: 1900 + 50 * index })) }

const dialog = (page: Page) => page.getByRole('dialog').last()
const press = (scope, name: string | RegExp) => scope.getByRole('button', { name, exact: true }).click()
const seats = (page: Page) => page.locator('.seat-name')

async function choose(page: Page, entry: string) {
  await press(page, 'More')
  await page.getByRole('menuitem', { name: entry }).click()
}

async function tickAll(page: Page, action: string) {
  await expect(dialog(page).getByRole('button', { name: action })).toBeDisabled()
  for (const tick of await dialog(page).getByRole('checkbox').all()) await tick.check()
  await press(dialog(page), action)
  await expect(page.getByRole('dialog')).toHaveCount(0)
}

test('a double round robin: a drawn lot, a swap of rounds and a round by hand', async ({ page, organiser }) => {
  const id = await organiser.create({ name: 'Autumn four', system: 'round-robin', roundCount: 3 })
  await organiser.send(id, ENTRIES)
  await page.goto(`/tournaments/${id}/settings`)
  await page.getByLabel('Cycles').fill('2')
  await expect(page.getByLabel('Swap the last two rounds of the first cycle')).toBeChecked()
  await screenshots(page, 'robin-settings')
  await press(page, 'Save')
  await expect(page.getByRole('button', { name: 'Save', exact: true })).toHaveCount(0)
  await page.getByRole('link', { name: 'Pairings', exact: true }).click()

  await press(page, 'Pair the whole schedule')
  await expect(dialog(page).getByRole('radio', { name: 'Rating' })).toBeChecked()
  await dialog(page).getByRole('radio', { name: 'Lot' }).check()
  await expect(dialog(page).getByRole('button', { name: 'Pair the whole schedule' })).toBeDisabled()
  await press(dialog(page), 'Draw lots')
  await expect(dialog(page).getByRole('button', { name: 'Draw lots' })).toBeDisabled()
  const seed = Number(/\d+/.exec(await dialog(page).getByText(/^Seed/).innerText()))
  const drawn = shuffled(NAMES, seed)
  const byNumber = (...numbers: number[]) => numbers.map((number) => drawn[number - 1])
  await expect(dialog(page).getByRole('rowheader')).toContainText(drawn)
  await screenshots(page, 'robin-numbers')
  await press(dialog(page), 'Pair the whole schedule')
  await expect(seats(page)).toHaveText(byNumber(1, 4, 2, 3))
  expect((await organiser.read(id)).numbering).toMatchObject({ origin: 'lot', seed })

  await choose(page, 'Swap rounds')
  await dialog(page).getByLabel('Swap with').selectOption('3')
  await dialog(page).getByLabel('Reason').fill('A visiting player arrives late')
  await screenshots(page, 'robin-swap')
  await press(dialog(page), 'Swap rounds')
  await expect(seats(page)).toHaveText(byNumber(4, 3, 1, 2))
  await expect(page.getByText('these are the games of round 3 of the schedule')).toBeVisible()
  await expect(page.getByText('A visiting player arrives late')).toBeVisible()

  await page.getByRole('link', { name: 'Round 6' }).click()
  await choose(page, 'Unpair round')
  await press(dialog(page), 'Unpair round')
  await press(page, 'Pair round 6 by hand')
  await press(dialog(page), 'Pair round 6 by hand')
  for (const [one, other] of [byNumber(2, 4), byNumber(1, 3)]) {
    await press(page, new RegExp(one))
    await page.getByRole('menuitem', { name: 'New board against…' }).click()
    await press(page, new RegExp(other))
    if (one === drawn[1]) await press(dialog(page), 'Reverse colours')
    for (const tick of await dialog(page).getByRole('checkbox').all()) await tick.check()
    await press(dialog(page), 'Apply')
    await expect(page.getByRole('dialog')).toHaveCount(0)
  }
  await press(page, 'Finish hand edits')
  await expect(dialog(page)).toContainText('the Berger table has 4-2 1-3. This round has 2-4 1-3.')
  await screenshots(page, 'robin-finish')
  await tickAll(page, 'Record alteration')
  await expect(page.getByText('Manual pairing alteration, recorded by')).toBeVisible()
  await expect(seats(page)).toHaveText(byNumber(2, 4, 1, 3))
})

test('numbers by hand, unpairing the schedule, and a leaver’s forfeits at once', async ({ page, organiser }) => {
  const id = await organiser.create({ system: 'round-robin', roundCount: 3 })
  await organiser.send(id, ENTRIES)
  await page.goto(`/tournaments/${id}/players`)

  await press(page, 'Starting numbers')
  await dialog(page).getByRole('radio', { name: 'Hand' }).check()
  await dialog(page).getByLabel('Number of Ana Alberts').fill('1')
  await expect(dialog(page)).toContainText('Still free: 4.')
  await screenshots(page, 'robin-by-hand')
  await dialog(page).getByLabel('Number of Dev Desai').fill('4')
  await press(dialog(page), 'Save the numbers')
  await page.getByRole('link', { name: 'Pairings', exact: true }).click()
  await press(page, 'Pair the whole schedule')
  await press(dialog(page), 'Pair the whole schedule')
  await expect(seats(page)).toHaveText(['Ana Alberts', 'Dev Desai', 'Cai Chen', 'Ben Bakker'])

  await choose(page, 'Unpair the whole schedule')
  await tickAll(page, 'Unpair the whole schedule')
  await press(page, 'Pair the whole schedule')
  await expect(dialog(page).getByRole('radio', { name: 'Present numbers' })).toBeChecked()
  await press(dialog(page), 'Pair the whole schedule')
  await expect(seats(page)).toHaveCount(4)

  await organiser.send(id, { type: 'set-status', player: 'p4', status: 'withdrawn' })
  await press(page, 'Enter the forfeits')
  await screenshots(page, 'robin-forfeits')
  await press(dialog(page), 'Enter 3 forfeits')
  await expect(page.getByText('Dev Desai has left')).toHaveCount(0)
  const { rounds } = await organiser.read(id)
  expect(rounds.map(({ boards }) => boards[0].result?.slice(0, 3)).join(' ')).toBe('1-0 0-1 1-0')
})

test('spectators get the whole schedule, and each player’s own', async ({ page, organiser }) => {
  const id = await organiser.create({ system: 'round-robin', roundCount: 3 })
  await organiser.send(
    id,
    { ...ENTRIES, players: ENTRIES.players.slice(1) },
    { type: 'pair-round', round: 1 },
    { type: 'publish-round', round: 3 },
  )
  await page.goto(`/t/${(await organiser.read(id)).slug}/schedule`)
  await expect(page.getByRole('heading', { name: /^Round \d/ })).toHaveCount(3)
  await screenshots(page, 'robin-schedule')
  await page.getByRole('link', { name: 'Dev Desai' }).first().click()
  await expect(page.getByRole('row').filter({ hasText: /Ben Bakker|Cai Chen/ })).toHaveText([/Cai Chen/, /Ben Bakker/])
  await screenshots(page, 'robin-player')
  await organiser.send(id, { type: 'swap-rounds', rounds: [1, 3] })
  await page.goto(`/t/${(await organiser.read(id)).slug}/schedule`)
  await expect(page.getByText('Moved by the organiser')).toHaveText([/games of round 3/, /games of round 1/])
})

test('finished round robins import as such, and show the expected ranks', async ({ page, organiser }) => {
  for (const name of ['01-even', '02-odd', '03-forfeits', '04-double', '05-three-one-zero']) {
    const read = (extension: string) => readFileSync(`tests/fixtures/tie-breaks/robin-${name}.${extension}`, 'utf8')
    const id = await organiser.import(read('trf'))
    expect((await organiser.read(id)).settings.system).toBe('round-robin')
    await page.goto(`/tournaments/${id}/standings`)
    const rows = page.getByRole('table', { name: 'Standings' }).locator('tbody tr')
    const expected = Papa.parse(read('csv'), { header: true, skipEmptyLines: true }).data
    await expect(rows).toHaveCount(expected.length)
    const shown = await rows.evaluateAll((all) => all.map((row) => `${row.dataset.player} ${row.cells[0].innerText}`))
    expect(shown.sort()).toEqual(expected.map(({ no, rank }) => `p${no} ${rank}`).sort())
  }
})
