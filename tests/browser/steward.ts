import type { Page } from '@playwright/test'
import { button } from './desk'

export const boardOn = (phone: Page, board: number | string) => button(phone, new RegExp(`^Board ${board}:`))

export async function enter(phone: Page, board: number | string, choice: string) {
  await boardOn(phone, board).click()
  await button(phone, new RegExp(choice)).click()
  await button(phone, /^Save/).click()
}
