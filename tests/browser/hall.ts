import type { Browser, BrowserContextOptions, Page } from '@playwright/test'
import { newAddress } from '../organiser'
import { test as base, expect, loadAfterDesks, PHONE, watchFaults } from './support'

type NewPhone = (options?: BrowserContextOptions) => Promise<Page>

async function withPhones(browser: Browser, use: (newPhone: NewPhone) => Promise<void>) {
  const pages: Page[] = []
  const faults: string[] = []
  await use(async (options) => {
    const extraHTTPHeaders = { 'CF-Connecting-IP': newAddress() }
    const context = await browser.newContext({ viewport: PHONE, hasTouch: true, extraHTTPHeaders, ...options })
    await watchFaults(context, faults)
    loadAfterDesks(browser, context)
    const page = await context.newPage()
    pages.push(page)
    return page
  })
  for (const page of pages) await page.context().close()
  expect(faults).toEqual([])
}

/** `newPhone` gives someone without an account, at phone width. An error or a blocked script there fails the test. */
export const test = base.extend<{ newPhone: NewPhone }>({ newPhone: ({ browser }, use) => withPhones(browser, use) })

export async function expectNoSidewaysScroll(page: Page) {
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)
  expect(overflow, page.url()).toBeLessThanOrEqual(0)
}
