import { defineConfig } from 'vite'
import solid from 'vite-plugin-solid'

export default defineConfig({
  cacheDir: '.cache/vite',
  plugins: [solid({ ssr: true, solid: { hydratable: false } })],
  build: { ssr: 'tests/bench/main.ts', outDir: '.cache/bench', rolldownOptions: { checks: { bundlerTimings: false } } },
})
