import { existsSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { type Unstable_Config, unstable_readConfig } from 'wrangler'
import { type Binding, bindingsOf, CENTRAL } from './bindings.ts'

/** Wrangler's options that choose a site. Every step must get them, or the steps would work on different sites. */
export const SITE_OPTIONS = {
  config: { type: 'string', short: 'c' },
  env: { type: 'string', short: 'e' },
  'env-file': { type: 'string', multiple: true },
  name: { type: 'string' },
  profile: { type: 'string' },
} as const

export interface SiteOptions {
  readonly config?: string
  readonly env?: string
  readonly 'env-file'?: readonly string[]
  readonly name?: string
  readonly profile?: string
}

export const siteArguments = (options: SiteOptions): string[] =>
  (Object.keys(SITE_OPTIONS) as (keyof SiteOptions)[]).flatMap((name) =>
    [options[name] ?? []].flat().map((value) => `--${name}=${value}`),
  )

/** The site as this clone describes it. */
export interface Project {
  readonly options: SiteOptions & { readonly config: string }
  readonly config: Unstable_Config
  readonly worker: string
  readonly bindings: readonly Binding[]
  readonly migrationsFolder: string
}

/** Wrangler takes its account from these files too. A later file wins, and the environment wins over all. */
function loadEnvFiles({ env, 'env-file': given }: SiteOptions): void {
  const files = given ?? ['.env', '.env.local', ...(env ? [`.env.${env}`, `.env.${env}.local`] : [])]
  for (const file of files.toReversed().filter(existsSync)) process.loadEnvFile(file)
}

export function readProject(given: SiteOptions): Project {
  loadEnvFiles(given)
  const options = { ...given, config: resolve(given.config ?? 'wrangler.toml') }
  const config = unstable_readConfig({ config: options.config, env: options.env }, { hideWarnings: true })
  const worker = process.env.WRANGLER_CI_OVERRIDE_NAME ?? options.name ?? config.name
  if (!worker) throw new Error('wrangler.toml needs a name.')
  const blocks: Unstable_Config['d1_databases'] = config.d1_databases
  const folder = blocks.find(({ binding }) => binding === CENTRAL)?.migrations_dir ?? 'migrations'
  const migrationsFolder = resolve(dirname(options.config), folder)
  return { options, config, worker, bindings: bindingsOf(blocks), migrationsFolder }
}
