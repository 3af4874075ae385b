import { defineConfig } from 'vitest/config'

export default defineConfig({
  cacheDir: '.cache/vite',
  test: {
    testTimeout: 60_000,
    // The default leaves one core idle, which on two cores doubles the time.
    maxWorkers: '100%',
    projects: [
      { extends: true, test: { name: 'core', include: ['tests/{core,cli}/**/*.test.ts'], isolate: false } },
      'tests/worker/vitest.config.ts',
    ],
  },
})
