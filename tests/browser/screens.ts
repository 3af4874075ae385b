import AxeBuilder from '@axe-core/playwright'
import type { Page } from '@playwright/test'
import { agree, button, dialog, menuItem } from './desk'
import { DESKTOP, expect, PHONE, screenshots } from './support'

export const openTab = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Tournament' }).getByRole('link', { name }).click()

export const rowOf = (page: Page, name: string) => page.getByRole('row').filter({ hasText: name })

export async function playerMenu(page: Page, name: string, entry: string) {
  await button(page, `Actions for ${name}`).click()
  await menuItem(page, entry).click()
}

export async function addPlayers(page: Page, players: Record<string, number>) {
  await button(page, 'Add player').click()
  for (const [name, rating] of Object.entries(players)) {
    await dialog(page).getByLabel('Name').fill(name)
    await dialog(page).getByLabel('FIDE rating').fill(String(rating))
    await page.keyboard.press('Enter')
    await expect(dialog(page)).toContainText(`Added ${name}.`)
  }
  await button(page, 'Done').click()
}

/** All rules in the light theme; in the dark one only colours differ. */
export async function expectAccessible(page: Page) {
  // Legacy mode spares a second tab for each run, and differs only for frames from other sites.
  const axe = () => new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] })
  await page.emulateMedia({ colorScheme: 'dark' })
  const dark = await axe().withRules(['color-contrast', 'link-in-text-block']).analyze()
  await page.emulateMedia({ colorScheme: 'light' })
  const light = await axe().analyze()
  const faults = [...light.violations, ...dark.violations].filter(({ impact }) => /serious|critical/.test(impact))
  expect(
    faults.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    page.url(),
  ).toEqual([])
}

/** The view has no serious accessibility fault in either theme, and fits a phone. */
export async function expectSound(page: Page, name: string) {
  await screenshots(page, name)
  await expectAccessible(page)
  await page.setViewportSize(PHONE)
  expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBeLessThanOrEqual(PHONE.width)
  await page.setViewportSize(DESKTOP)
}

export async function pairAtDesk(page: Page, round: number) {
  await openTab(page, 'Pairings')
  await page
    .getByRole('navigation', { name: 'Rounds' })
    .getByRole('link', { name: `Round ${round}` })
    .click()
  await button(page, new RegExp(`^Pair round ${round}`)).click()
  await agree(page, 'Pair')
}

export async function typeResults(page: Page, keys: string) {
  await button(page, /^Enter results/).click()
  await page.keyboard.type(keys)
  await expect(page.getByRole('img', { name: 'Saved' })).toHaveCount(keys.length)
}
