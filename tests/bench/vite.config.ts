import { defineConfig } from 'vite'

export default defineConfig({
  cacheDir: '.cache/vite',
  build: { ssr: 'tests/bench/main.ts', outDir: '.cache/bench' },
})
