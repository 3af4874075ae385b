import { spawn } from 'node:child_process'
import { createInterface } from 'node:readline'
import { stripVTControlCharacters } from 'node:util'
import { chromium, expect } from '@playwright/test'
import { onTestFinished, test } from 'vitest'
import playwright from '../browser/playwright.config'
import { PASSWORD } from '../organiser'

async function startDevelopment() {
  const env = { ...process.env, NODE_ENV: 'development' }
  const dev = spawn('npm', ['run', '-s', 'dev'], { env, detached: true, stdio: ['ignore', 'pipe', 'inherit'] })
  onTestFinished(() => void process.kill(-dev.pid))
  for await (const line of createInterface(dev.stdout)) {
    const origin = stripVTControlCharacters(line).match(/Local: +(\S+)\//)?.[1]
    if (origin) return origin
  }
  throw new Error('The development server did not start')
}

test('npm run dev serves the app from its sources, with the API behind it', async () => {
  const origin = await startDevelopment()
  const browser = await chromium.launch(playwright.use?.launchOptions)
  onTestFinished(() => browser.close())
  const page = await browser.newPage({ baseURL: origin })
  const account = { name: 'Alex Arbiter', email: `${crypto.randomUUID()}@example.org`, password: PASSWORD }
  await page.request.post('/api/auth/sign-up/email', { data: account })
  await page.goto('/')
  await page.getByRole('button', { name: 'Try a sample' }).first().click({ timeout: 120_000 })
  await expect(page.getByText('15 players').first()).toBeVisible({ timeout: 120_000 })
})
