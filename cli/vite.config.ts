import { defineConfig } from 'vite'
import { WITHOUT_PARSER } from '../locales/without-parser.ts'

export default defineConfig({
  cacheDir: '.cache/vite',
  resolve: { alias: [WITHOUT_PARSER] },
  // An installed package has only its `dependencies`; everything else is bundled.
  ssr: { noExternal: true, external: ['miniflare', 'proper-lockfile'] },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/cli',
    rolldownOptions: { input: { roundcall: 'cli/main.ts' }, output: { chunkFileNames: '[name].js' } },
  },
})
