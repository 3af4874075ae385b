import { availableParallelism } from 'node:os'
import { defineConfig } from 'vitest/config'
import { workerProject } from './tests/worker/project.ts'

const furtherDatabases = ['DB_2', 'DB_3']

/** These rest on the central database alone, or only on how a page is drawn, so further databases change nothing for them. */
const SAME_EVERYWHERE = 'address,guesses,https,routes,page-size,information,standings-filter'

export default defineConfig({
  cacheDir: '.cache/vite',
  test: {
    testTimeout: 60_000,
    // The default leaves one core idle, and the tests of a far database mostly wait.
    maxWorkers: availableParallelism() + 1,
    projects: [
      {
        extends: true,
        // Solid's build for Node runs no effects.
        resolve: { alias: [{ find: /^solid-js$/, replacement: 'solid-js/dist/solid.js' }] },
        test: { name: 'core', include: ['tests/{core,cli}/**/*.test.ts'], isolate: false },
      },
      workerProject({ name: 'worker', except: 'faults-between-databases' }),
      workerProject({ name: 'three databases', furtherDatabases, except: `{faults*,${SAME_EVERYWHERE}}` }),
      workerProject({ name: 'three far databases', furtherDatabases, tripMs: 150, only: 'faults*' }),
    ],
  },
})
