import { defineConfig } from 'vitest/config'

/** These tests install and build several times over, so `npm test` leaves them out. */
export default defineConfig({
  cacheDir: '.cache/vite',
  test: { include: ['tests/release/*.test.ts'], testTimeout: 900_000, fileParallelism: false },
})
