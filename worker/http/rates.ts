import type { MiddlewareHandler } from 'hono'
import type { Actor } from '../base/actor'
import type { Env } from '../base/env'
import { logWarning } from '../base/log'
import { refuse } from './refuse'
import type { Signed } from './router'

/** Each kind of work has a count of its own for each account. wrangler.toml gives the numbers. */
const LIMITS = {
  creation: 'WORK_LIMIT',
  import: 'WORK_LIMIT',
  analysis: 'WORK_LIMIT',
  export: 'WORK_LIMIT',
  'account-export': 'HEAVY_WORK_LIMIT',
  'large-import': 'HEAVY_WORK_LIMIT',
  'queued-pairing': 'HEAVY_WORK_LIMIT',
  preview: 'HEAVY_WORK_LIMIT',
  'password-check': 'ACCOUNT_LIMIT',
} as const satisfies Record<string, keyof Env>

export type CostlyWork = keyof typeof LIMITS

/** Counts one more piece of this work. */
export async function isWithinRate(env: Env, actor: Actor, work: CostlyWork): Promise<boolean> {
  const { success } = await env[LIMITS[work]].limit({ key: `${work} ${actor.id}` })
  if (!success) logWarning('rate-limited', { work, actorId: actor.id })
  return success
}

/** For a route's `middleware`. It refuses before the body is parsed. */
export const limited =
  (work: CostlyWork): MiddlewareHandler<Signed> =>
  async (c, next) =>
    (await isWithinRate(c.env, c.var.actor, work)) ? next() : refuse(c, { code: 'too-many-attempts' })
