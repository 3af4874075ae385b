import AxeBuilder from '@axe-core/playwright'
import type { Page } from '@playwright/test'
import { button, dialog, menuItem } from './desk'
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

/** The view has no serious accessibility fault in that colour scheme, and fits a phone. */
export async function expectSound(page: Page, name: string, colorScheme: 'light' | 'dark' = 'light') {
  await screenshots(page, name)
  await page.emulateMedia({ colorScheme })
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze()
  const faults = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')
  expect(faults.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([])
  await page.setViewportSize(PHONE)
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(PHONE.width)
  await page.setViewportSize(DESKTOP)
}
