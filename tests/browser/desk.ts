import type { Page } from '@playwright/test'
import type { Organiser } from '../organiser'
import { expect } from './support'

const NAMES = 'Ana Ben Cai Dev Eva Fay Gus Hal'.split(' ')

/** Ana, Ben, Cai, … by falling rating, with White first. Seven give Ana-Dev, Eva-Ben, Cai-Fay and a bye for Gus. */
export async function clubEvent(organiser: Organiser, size = 7, settings = {}) {
  const id = await organiser.create()
  const players = Array.from({ length: size }, (_, index) => ({
    name: NAMES[index] ?? `Player ${index + 1}`,
    fideRating: 2400 - index,
  }))
  await organiser.send(
    id,
    { type: 'add-players', players },
    { type: 'update-settings', changes: { initialColour: 'white', ...settings } },
  )
  return id
}

export async function playRound(organiser: Organiser, id: string, round: number) {
  await organiser.send(id, { type: 'pair-round', round })
  const { boards } = (await organiser.read(id)).rounds[round - 1]
  const results = boards.map(({ number }) => ({ board: number, result: '1-0' as const }))
  await organiser.send(id, { type: 'set-results', round, results })
}

export const openRound = (page: Page, id: string, round: number) => page.goto(`/tournaments/${id}/pairings/${round}`)

const BEHIND_DIALOG = 'ancestor::*[following-sibling::*/*[@class="dialog-backdrop"]]'
const IN_TOAST = 'ancestor::*[@data-kb-top-layer]'

/** A dialog hides the page from `getByRole` only a frame after it opens, and a test can be quicker than that. */
export const button = (page: Page, name: string | RegExp) =>
  page
    .getByRole('button', { name, exact: typeof name === 'string' })
    .locator(`xpath=self::*[not(${BEHIND_DIALOG}) or ${IN_TOAST}]`)

export const dialog = (page: Page) => page.getByRole('dialog')

export const menuItem = (page: Page, name: string | RegExp) => page.getByRole('menuitem', { name })

export const player = (page: Page, name: string) => page.getByRole('table').getByRole('button', { name })

export const resultOf = (page: Page, board: number) => button(page, new RegExp(`^Board ${board}:`))

/** The marks of results that show at the desk and have not reached the server. */
export const waitingMarks = (page: Page) => page.getByRole('img', { name: 'Not on the server yet' })

/** Round 1's results as the server has them, by board. */
export const storedResults = async (organiser: Organiser, id: string) =>
  (await organiser.read(id)).rounds[0].boards.map(({ result }) => result)

/** Presses a button of the open dialog, after ticking all that it asks. */
export async function agree(page: Page, action: string) {
  const submit = dialog(page).getByRole('button', { name: action, exact: true })
  await expect(submit).toBeVisible()
  for (const tick of await dialog(page).getByRole('checkbox').all()) await tick.check()
  await submit.click()
}

/** The table by name: `['Ana-Dev', 'Gus']`. */
export async function expectSheet(page: Page, rows: string[]) {
  const read = () =>
    page
      .locator('tr[data-row]')
      .evaluateAll((all) =>
        all.map((row) => [...row.querySelectorAll('.seat-name')].map((name) => name.textContent).join('-')),
      )
  await expect.poll(read).toEqual(rows)
}
