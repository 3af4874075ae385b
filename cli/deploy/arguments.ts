import { parseArgs } from 'node:util'
import { SITE_OPTIONS, type SiteOptions } from '../cloudflare/project.ts'
import { refuseUnknownRegion } from './region.ts'

const OPTIONS = {
  ...SITE_OPTIONS,
  region: { type: 'string' },
  'dry-run': { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const

interface DeployArguments extends SiteOptions {
  readonly region?: string
  readonly 'dry-run'?: boolean
  readonly help?: boolean
  /** All the others, in their order. */
  readonly forWrangler: readonly string[]
}

export function parseDeployArguments(args: string[]): DeployArguments {
  const { tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true })
  const own = new Set(
    tokens.flatMap((token) => {
      if (token.kind !== 'option' || !Object.hasOwn(OPTIONS, token.name)) return []
      return token.inlineValue === false ? [token.index, token.index + 1] : [token.index]
    }),
  )
  const { values } = parseArgs({ args: args.filter((_, index) => own.has(index)), options: OPTIONS })
  refuseUnknownRegion(values.region)
  return { ...values, forWrangler: args.filter((_, index) => !own.has(index)) }
}
