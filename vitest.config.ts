import { availableParallelism } from 'node:os'
import { defineConfig } from 'vitest/config'
import { workerProject } from './tests/worker/project.ts'

const furtherDatabases = ['DB_2', 'DB_3']

/** Sign-in, mail addresses and HTTPS rest on the central database alone, so further ones change nothing for them. */
const CENTRAL_ONLY = 'address,guesses,https'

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
      workerProject({ name: 'three databases', furtherDatabases, except: `{faults*,page-size,${CENTRAL_ONLY}}` }),
      workerProject({ name: 'three far databases', furtherDatabases, tripMs: 150, only: 'faults*' }),
    ],
  },
})
