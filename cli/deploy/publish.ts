import { randomBytes } from 'node:crypto'
import { rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { experimental_readRawConfig, type Unstable_RawEnvironment } from 'wrangler'
import { CENTRAL } from '../cloudflare/bindings.ts'
import type { Project } from '../cloudflare/project.ts'
import { isLive, type Site, scriptPath } from '../cloudflare/site.ts'
import { wrangler } from '../cloudflare/wrangler.ts'
import type { Placement } from './region.ts'

const SECRET = 'BETTER_AUTH_SECRET'

/** It lies beside wrangler.toml, so that the paths in it mean the same. */
const DERIVED_CONFIG = 'wrangler.deploying.json'

/** Builds the Worker, and has wrangler check it and the arguments. It needs no account. */
export const build = (project: Project, args: readonly string[]): Promise<unknown> =>
  wrangler(project, ['deploy', ...args, `--name=${project.worker}`, '--dry-run'], { isShown: true })

async function hasSecret({ project, account }: Site): Promise<boolean> {
  const secrets = await account.find<{ name: string }[]>(`${scriptPath(project)}/secrets`)
  return secrets?.some(({ name }) => name === SECRET) ?? false
}

async function latestDeployment({ project, account }: Site): Promise<string | undefined> {
  return (await account.find<{ deployments: { id: string }[] }>(`${scriptPath(project)}/deployments`))?.deployments[0]
    ?.id
}

/** Left to itself, wrangler turns workers.dev and the preview addresses on whenever a deploy names no domain. */
async function addressesKeptOff(site: Site): Promise<Unstable_RawEnvironment> {
  const { project, account } = site
  if (!isLive(site, CENTRAL)) return {}
  // The secret is set last. Without it and without a domain, the first deploy stopped before the site had an address.
  const hasDomain = Boolean((await account.find<object[]>(`/workers/domains?service=${project.worker}`))?.length)
  if (!hasDomain && !(await hasSecret(site))) return {}
  const now = await account.find<{ enabled: boolean; previews_enabled?: boolean }>(`${scriptPath(project)}/subdomain`)
  return {
    workers_dev: project.config.workers_dev ?? (now?.enabled ? undefined : false),
    preview_urls: project.config.preview_urls ?? (now?.previews_enabled ? undefined : false),
  }
}

/** wrangler.toml with what only the account knows, and what must hold under any `--config` or `--env`. */
async function derivedConfig(site: Site, { objects }: Placement): Promise<object> {
  const { options, config } = site.project
  const { rawConfig } = experimental_readRawConfig({ config: options.config })
  const blocks: Project['config']['d1_databases'] = config.d1_databases
  Object.assign(rawConfig.env?.[config.targetEnvironment ?? ''] ?? rawConfig, {
    ...(await addressesKeptOff(site)),
    // It is built already, and the old code should meet the new tables as briefly as possible.
    build: {},
    vars: { ...config.vars, REGION: objects },
    // Otherwise a busy object keeps its old code, and what it remembers, for five minutes.
    durable_objects: { ...config.durable_objects, code_update_strategy: { mode: 'immediate' } },
    d1_databases: blocks.map((block) => ({
      ...block,
      database_id: site.databases.find(({ binding }) => binding === block.binding)?.id,
    })),
  })
  // Otherwise a deploy erases the variables that were set in the dashboard.
  return { ...rawConfig, keep_vars: true }
}

/** A new secret would sign everybody out, so one that exists is kept. */
async function createSecret(site: Site): Promise<void> {
  if (await hasSecret(site)) return
  // Unlike `deploy`, this command would add the environment to the Worker's name.
  const project = { ...site.project, options: { ...site.project.options, env: '' } }
  const input = randomBytes(32).toString('hex')
  await wrangler(project, ['secret', 'put', SECRET, `--name=${project.worker}`], { input })
}

/** Deploys what `build` made, which restarts every object at once. Without `args`, wrangler asks nothing. */
export async function publish(site: Site, placement: Placement, args?: readonly string[]): Promise<void> {
  const { project } = site
  const before = await latestDeployment(site)
  const config = join(dirname(project.options.config), DERIVED_CONFIG)
  writeFileSync(config, JSON.stringify(await derivedConfig(site, placement)))
  try {
    const derived = { ...project, options: { ...project.options, config } }
    await wrangler(derived, ['deploy', ...(args ?? []), `--name=${project.worker}`], { isShown: args !== undefined })
  } finally {
    rmSync(config)
  }
  // Wrangler ends well also when one of its questions is declined.
  if ((await latestDeployment(site)) === before) throw new Error('The new code was not deployed.')
  await createSecret(site)
}
