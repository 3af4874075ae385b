import { chromium, type Page } from '@playwright/test'
import { launchOptions } from '../browser/chromium'
import { eventInRound, KEY_EVERY_MS, pageOf, percentile, RESULTS, typeResults, withServer } from './load'
import { median, ms, target } from './timing'

const BOARDS = 500
const ROUND = 3
const KEYS = 200

/** For each key, the time from its press until the frame that follows has been drawn. */
function watchKeys(): void {
  window.lags = []
  const onKey = ({ timeStamp }) =>
    requestAnimationFrame(() => setTimeout(() => window.lags.push(performance.now() - timeStamp)))
  addEventListener('keydown', onKey, { capture: true })
}

/** Gives the processor time of the page's own thread from now on, which a busy machine does not inflate. */
async function startMeter(page: Page): Promise<() => Promise<number>> {
  const session = await page.context().newCDPSession(page)
  await session.send('Performance.enable', { timeDomain: 'threadTicks' })
  return async () => {
    const { metrics } = await session.send('Performance.getMetrics')
    return 1000 * metrics.find(({ name }) => name === 'TaskDuration').value
  }
}

export const benchTyping = (): Promise<boolean> =>
  withServer(async (organiser, server) => {
    const id = await eventInRound(organiser, 2 * BOARDS, ROUND)
    const browser = await chromium.launch(launchOptions)
    try {
      const page = await pageOf(browser, server, organiser)
      await page.goto(`${server.origin}/tournaments/${id}/pairings/${ROUND}`)
      await page.locator('[data-column=result]').first().focus()
      await page.locator('.connection[data-state=live]').waitFor()
      await page.evaluate(watchKeys)

      const busyTime = await startMeter(page)
      await typeResults(page, KEYS)
      const typedAt = performance.now()
      await page.waitForFunction((keys) => document.querySelectorAll('[data-save=saved]').length === keys, KEYS, {
        timeout: 120_000,
      })
      const backlog = performance.now() - typedAt

      const lags: number[] = await page.evaluate(() => window.lags)
      const { boards } = (await organiser.read(id)).rounds[ROUND - 1]
      const wrong = boards.filter(({ result }, index) => result !== (index < KEYS ? RESULTS[index % 3] : null))
      console.log(`  ${KEYS} keys on ${BOARDS} boards, one every ${KEY_EVERY_MS} ms: drawn after ${ms(median(lags))}`)
      console.log(`  the page works ${ms((await busyTime()) / KEYS)} for each key`)
      return [
        target('boards with a wrong result', wrong.length, 'at most', 0),
        target('milliseconds until 19 in 20 keys are drawn', percentile(lags, 0.95), 'at most', KEY_EVERY_MS),
        target('milliseconds from the last key until all are saved', backlog, 'at most', 1_000),
      ].every(Boolean)
    } finally {
      await browser.close()
    }
  })
