import { defineConfig } from 'vite'

export default defineConfig({
  cacheDir: '.cache/vite',
  // An installed package has only its `dependencies`; everything else is bundled.
  ssr: { noExternal: true, external: ['miniflare', 'proper-lockfile'] },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/cli',
    rolldownOptions: { input: { roundcall: 'cli/main.ts' }, output: { chunkFileNames: '[name].js' } },
  },
})
