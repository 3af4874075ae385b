import type { Site } from '../cloudflare/site.ts'

/** The location hints that both D1 and Durable Objects take. */
const REGIONS = new Map([
  ['weur', 'Western Europe'],
  ['eeur', 'Eastern Europe'],
  ['enam', 'Eastern North America'],
  ['wnam', 'Western North America'],
  ['apac', 'Asia-Pacific'],
  ['oc', 'Oceania'],
])

export interface Placement {
  /** The Worker's `REGION`. */
  readonly objects?: string
  /** For those that are yet to be created. */
  readonly databases?: string
}

export function refuseUnknownRegion(region: string | undefined): void {
  if (region === undefined || REGIONS.has(region)) return
  const choices = [...REGIONS].map(([code, name]) => `\n  ${code.padEnd(6)}${name}`).join('')
  throw new Error(`"${region}" is not a region. Choose one of:${choices}`)
}

/** A site keeps its region. Without one, a further database goes beside the central one. */
export function placementOf({ project, live, databases }: Site, asked: string | undefined): Placement {
  const configured = project.config.vars.REGION?.toString()
  refuseUnknownRegion(configured)
  if (asked && configured && asked !== configured) {
    throw new Error(
      `wrangler.toml sets REGION to ${configured}, which the next deploy would bring back. Change it there.`,
    )
  }
  const objects = asked ?? configured ?? live.find(({ name }) => name === 'REGION')?.text
  for (const { binding, region } of databases) {
    if (!objects || !region || region === objects) continue
    console.warn(
      `Warning: ${binding} lies in ${region}, not in ${objects}, and a database cannot be moved. ` +
        `New objects go to ${objects}, far from it, which slows every change there. ` +
        `\`--region ${region}\` puts them beside it.`,
    )
  }
  return { objects, databases: [objects, databases[0]?.region].find((region) => region && REGIONS.has(region)) }
}
