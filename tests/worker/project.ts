import { fileURLToPath } from 'node:url'
import { cloudflareTest, readD1Migrations } from '@cloudflare/vitest-plugin'
import solid from 'vite-plugin-solid'
import { defineProject } from 'vitest/config'
import { bundlePlugin } from '../../web/public/bundle-plugin.ts'

const root = fileURLToPath(new URL('../..', import.meta.url))

/** Every test file loads the whole Worker again, which is several times quicker with these bundled ahead. */
const HEAVY_IMPORTS = [
  '@hono/zod-openapi',
  'better-auth/adapters/drizzle',
  'better-auth/api',
  'better-auth/crypto',
  'better-auth/minimal',
  'drizzle-orm',
  'drizzle-orm/d1',
  'drizzle-orm/sqlite-core',
  'hono',
  'hono/accepts',
  'hono/body-limit',
  'hono/combine',
  'hono/http-exception',
  'hono/route',
  'zod',
]

interface Setting {
  readonly name: string
  /** The bindings besides `DB`. */
  readonly furtherDatabases?: string[]
  /** How long each call to D1 waits before it is made. */
  readonly tripMs?: number
  /** Patterns for the names of the test files to run, and of those to leave out. */
  readonly only?: string
  readonly except?: string
}

/** The Worker's tests in one setting. */
export const workerProject = ({ name, furtherDatabases = [], tripMs = 0, only = '*', except }: Setting) =>
  defineProject({
    root,
    cacheDir: '.cache/vite',
    plugins: [
      bundlePlugin(),
      solid({ ssr: true, solid: { hydratable: false } }),
      cloudflareTest(async () => ({
        main: './worker/index.ts',
        remoteBindings: false,
        wrangler: { configPath: './wrangler.toml' },
        miniflare: {
          assets: { directory: './web/static' },
          d1Databases: furtherDatabases,
          bindings: {
            TRIP_MS: tripMs,
            BETTER_AUTH_SECRET: crypto.randomUUID(),
            MIGRATIONS: await readD1Migrations(`${root}/migrations`),
          },
        },
      })),
    ],
    test: {
      name,
      environment: 'node',
      include: [`tests/worker/${only}.test.ts`],
      exclude: except ? [`tests/worker/${except}.test.ts`] : [],
      setupFiles: [`${root}/tests/worker/setup.ts`],
      testTimeout: 120_000,
      hookTimeout: 120_000,
      deps: {
        optimizer: {
          ssr: { enabled: true, include: HEAVY_IMPORTS, rolldownOptions: { external: [/^node:/, /^cloudflare:/] } },
        },
      },
    },
  })
