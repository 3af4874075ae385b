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
  'better-auth/minimal',
  'drizzle-orm',
  'drizzle-orm/d1',
  'drizzle-orm/sqlite-core',
  'hono',
  'hono/accepts',
  'hono/body-limit',
  'hono/http-exception',
  'hono/route',
  'zod',
]

export default defineProject({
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
        bindings: {
          BETTER_AUTH_SECRET: crypto.randomUUID(),
          MIGRATIONS: await readD1Migrations(`${root}/migrations`),
        },
      },
    })),
  ],
  test: {
    name: 'worker',
    environment: 'node',
    include: ['tests/worker/**/*.test.ts'],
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
