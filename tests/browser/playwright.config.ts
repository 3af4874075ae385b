import { defineConfig } from '@playwright/test'
import { launchOptions } from './chromium'

const WALK = 'clipped-text.spec.ts'

export default defineConfig({
  outputDir: '../../test-results',
  reporter: 'list',
  // Each has a server of its own.
  workers: 2,
  // The walk takes minutes, so it starts first, and the other tests run beside it.
  projects: [
    { name: 'walk', testMatch: WALK },
    { name: 'others', testIgnore: WALK },
  ],
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    locale: 'en-GB',
    timezoneId: 'UTC',
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    // A service worker would fetch the whole app for each test, and hide requests from `page.route`. See network.ts.
    serviceWorkers: 'block',
    launchOptions,
  },
})
