import { chromium } from '@playwright/test'
import { launchOptions } from '../browser/chromium'
import { Network } from '../browser/network'
import { allResults, eventInRound, pageOf, withServer } from './load'
import { ms, target } from './timing'

const PLAYERS = 1_000
const LONGEST_PAUSE_MS = 100

/**
 * The browser reports each task that holds its main thread for over 50 ms. A longest pause of 0 means that none did.
 */
function watchPauses(): void {
  window.pauses = []
  new PerformanceObserver((list) => window.pauses.push(...list.getEntries().map(({ duration }) => duration))).observe({
    type: 'longtask',
  })
}

/** From the press on Pair until all boards are drawn and the round is on the device, and then while it goes up. */
export const benchOfflinePairing = (): Promise<boolean> =>
  withServer(async (organiser, server) => {
    const [browser, network] = [await chromium.launch(launchOptions), await new Network(server.origin).start()]
    const verdicts: boolean[] = []
    try {
      const page = await pageOf(browser, network, organiser)
      for (const round of [2, 9]) {
        const id = await eventInRound(organiser, PLAYERS, round - 1)
        await organiser.send(id, allResults(round - 1, PLAYERS))
        await page.goto(`${network.origin}/tournaments/${id}/pairings/${round}`)
        await page.locator('.connection[data-state=live]').waitFor()
        await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated')
        network.cut()
        await page.reload()
        const pair = page.locator('button', { hasText: `Pair round ${round}` })
        await pair.waitFor()
        await page.waitForTimeout(1_000)
        await page.evaluate(watchPauses)
        const longestPause = async () => {
          await page.waitForTimeout(1_000)
          return Math.max(0, ...(await page.evaluate(() => window.pauses.splice(0))))
        }

        await pair.click()
        const start = performance.now()
        await page.locator('[role=dialog] button[type=submit]').click()
        await page.waitForFunction((boards) => document.querySelectorAll('tr[data-row]').length === boards, PLAYERS / 2)
        console.log(`  round ${round} of ${PLAYERS} players is on screen after ${ms(performance.now() - start)}`)
        verdicts.push(target('milliseconds of the longest pause', await longestPause(), 'at most', LONGEST_PAUSE_MS))

        network.restore()
        await page.locator('.connection[data-state=live][aria-busy=false]').waitFor()
        console.log(`  while it goes up, the longest pause is ${ms(await longestPause())}`)
        const stored = (await organiser.read(id)).rounds[round - 1]
        verdicts.push(target('boards that the server has', stored?.boards.length ?? 0, 'at least', PLAYERS / 2))
      }
      return verdicts.every(Boolean)
    } finally {
      network.dispose()
      await browser.close()
    }
  })
