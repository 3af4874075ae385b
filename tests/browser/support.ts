import { join } from 'node:path'
import { type Browser, type BrowserContext, test as base, expect, type Page } from '@playwright/test'
import { newAddress, Organiser } from '../organiser'
import { Server } from '../server'

export { expect }

export const DESKTOP = { width: 1280, height: 800 }
export const PHONE = { width: 390, height: 780 }

export async function signIn(context: BrowserContext, organiser: Organiser, origin: string) {
  const [name, value] = organiser.cookie.split('=')
  await context.addCookies([{ name, value, url: origin }])
}

/** Gathers the uncaught errors of a context's pages, and whatever their content security policy blocks. */
export async function watchFaults(context: BrowserContext, faults: string[]) {
  context.on('weberror', (error) => faults.push(error.error().stack ?? error.error().message))
  await context.addInitScript(() => {
    addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI, sourceFile, columnNumber }) => {
      throw new Error(`The policy's ${violatedDirective} blocked ${blockedURI} at ${sourceFile}:${columnNumber}`)
    })
  })
}

/**
 * A desk shows a change before the device and the server have it. This waits until every open desk has stored its
 * changes, and has sent them unless it is cut off.
 */
async function desksAtRest(browser: Browser) {
  const pages = browser.contexts().flatMap((context) => context.pages())
  for (const page of pages.filter((each) => /\/(tournaments|festivals)\//.test(each.url()))) {
    const atRest = page.locator('.connection[aria-busy=true]').waitFor({ state: 'detached', timeout: 60_000 })
    await atRest.catch((error) => page.isClosed() || Promise.reject(error))
  }
}

/** Loading a page would otherwise cut a desk short, or show what the server had a moment ago. */
export function loadAfterDesks(browser: Browser, context: BrowserContext) {
  context.on('page', (page) => {
    for (const way of ['goto', 'reload'] as const) {
      const load = page[way].bind(page)
      page[way] = (...where) => desksAtRest(browser).then(() => load(...where))
    }
  })
}

/**
 * A test that asks for `organiser` has a new account, signed in on `page`. A fault on any page fails it. Every account's
 * requests wait for `desksAtRest`, except those of `meanwhile`: the same account, for while a desk's request is held up.
 */
export const test = base.extend<{ organiser: Organiser; meanwhile: Organiser }, { server: Server }>({
  server: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await new Server().start()
      await use(server)
      await server.dispose()
    },
    { scope: 'worker', timeout: 120_000 },
  ],
  baseURL: ({ server }, use) => use(server.origin),
  context: async ({ browser, context, server }, use) => {
    const errors: string[] = []
    await watchFaults(context, errors)
    loadAfterDesks(browser, context)
    server.beforeRequest = () => desksAtRest(browser)
    await context.setExtraHTTPHeaders({ 'CF-Connecting-IP': newAddress() })
    await use(context)
    expect(errors).toEqual([])
  },
  organiser: async ({ server, context }, use) => {
    const organiser = await server.signUp()
    await signIn(context, organiser, server.origin)
    await use(organiser)
  },
  meanwhile: ({ server, organiser: { email, cookie } }, use) =>
    use(new Organiser((path, init) => fetch(`${server.origin}${path}`, init), email, cookie)),
})

/** With ROUNDCALL_SCREENSHOTS set to a folder, saves the page there at both widths, light and dark. */
export async function screenshots(page: Page, name: string) {
  const folder = process.env.ROUNDCALL_SCREENSHOTS
  if (!folder) return
  const original = page.viewportSize() ?? DESKTOP
  for (const [width, size] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
    await page.setViewportSize(size)
    for (const colorScheme of ['light', 'dark'] as const) {
      await page.emulateMedia({ colorScheme })
      await page.screenshot({ path: join(folder, `${name}-${width}-${colorScheme}.png`), animations: 'disabled' })
    }
  }
  await page.emulateMedia({ colorScheme: null })
  await page.setViewportSize(original)
}
