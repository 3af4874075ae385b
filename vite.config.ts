import { fileURLToPath } from 'node:url'
import { cloudflare } from '@cloudflare/vite-plugin'
import { defineConfig } from 'vite'
import solid from 'vite-plugin-solid'
import { experimental_readRawConfig } from 'wrangler'
import { localesPlugin } from './cli/locales/vite-plugin.ts'
import { secretIn } from './cli/serve/secret.ts'
import { serviceWorkerPlugin } from './cli/service-worker-plugin.ts'
import { bundlePlugin } from './web/public/bundle-plugin.ts'

const inProject = (path: string): string => fileURLToPath(new URL(path, import.meta.url))

// The `build` section is how wrangler runs this file, and `main` is what this file makes.
const { build: _build, ...production } = experimental_readRawConfig({ config: inProject('wrangler.toml') }).rawConfig

/** In development the sources of web/api are also below /api, and must not go to the Worker. */
const forDevelopment = () => ({
  vars: { BETTER_AUTH_SECRET: secretIn(inProject('.wrangler')) },
  assets: {
    ...production.assets,
    run_worker_first: [...(production.assets!.run_worker_first as string[]), '!/api/*.ts', '!/api/*.tsx'],
  },
})

/** Left alone, the bundler makes a file of every module that two pages share, and each file is a call of the Worker. */
const codeSplitting = {
  groups: [
    { name: 'start', tags: ['$initial' as const] },
    // What the dashboard needs as well, so that it does not wait for the rules.
    {
      name: 'basics',
      test: /\/(lucide-solid|locales)\/|\/core\/(alphabet|outcome|facts\/status|tournament\/decision)/,
    },
    { name: 'rules', test: /\/core\/(?!text|formats|.*(explain|preview|why))/ },
  ],
}

export default defineConfig(({ command }) => ({
  root: 'web',
  publicDir: 'static',
  cacheDir: inProject('.cache/vite'),
  // The largest chunk is the detector of text encodings, which is loaded only to read a file.
  build: { chunkSizeWarningLimit: 1_500, rolldownOptions: { checks: { bundlerTimings: false } } },
  worker: { rolldownOptions: { checks: { bundlerTimings: false } } },
  environments: {
    client: {
      build: { outDir: inProject('dist/client'), emptyOutDir: true, rolldownOptions: { output: { codeSplitting } } },
    },
    ssr: { build: { outDir: inProject('dist/worker'), emptyOutDir: true } },
  },
  plugins: [
    localesPlugin(),
    bundlePlugin(),
    serviceWorkerPlugin(),
    solid({ ssr: true, solid: { hydratable: false } }),
    cloudflare({
      config: {
        ...production,
        main: inProject('worker/index.ts'),
        ...(command === 'serve' && forDevelopment()),
      },
      viteEnvironment: { name: 'ssr' },
      persistState: { path: inProject('.wrangler/state') },
      inspectorPort: false,
      remoteBindings: false,
    }),
  ],
}))
