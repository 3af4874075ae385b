import type { KnipConfig } from 'knip'

/** `npm run lint:unused` runs twice. The `--production` run follows only the patterns that end in `!`, so no test. */
const config: KnipConfig = ({ production }) => ({
  entry: [
    'core/library/index.ts!',
    'worker/index.ts!',
    'web/app/main.tsx!',
    'web/**/*.worker.ts!',
    'web/site/spectator.ts!',
    'web/public/phone/main.tsx!',
    'web/{,public/}service-worker/main.ts!',
    'cli/main.ts!',
    'cli/{launch,prepare}.mjs!',
    'cli/{backup,deploy,locales}/main.ts!',
    'cli/backup/restore.ts!',
    'cli/deploy/local.ts!',
    'cli/checks/imports.ts!',
    'schema/drizzle.config.ts!',
    '{,cli/,cli/library/}vite.config.ts!',
    '{cli,web}/**/*-plugin.ts!',
    // The compiled catalogues import this.
    'web/ui/catalogues.ts!',
    'tests/small-disk.mjs',
    'tests/**/*.{test,spec,bench,config}.ts',
    'tests/bench/main.ts',
    'tests/types/*.ts',
  ],
  project: ['{core,schema,worker,web,cli,locales}/**/*.{ts,tsx,mjs,css}!', 'tests/**/*.{ts,mjs}'],
  compilers: {
    css: (text: string) => [...text.matchAll(/@import ['"][^'"]+['"]/g)].map(([line]) => line.slice(1)).join('\n'),
  },
  // The scripts start these through cli/launch.mjs, which hides them.
  ignoreDependencies: ['@biomejs/biome', 'oxlint'],
  // A test may look at something that its file uses too. What only tests use is dead.
  ignoreExportsUsedInFile: !!production,
})

export default config
