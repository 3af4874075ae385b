import type { V4WorkerOptions } from 'miniflare'
import type { Unstable_Config } from 'wrangler'

const NAME = 'rate-limits'

/** Counts start again with each period of the clock, so it holds no more than one period's keys. */
const SCRIPT = `
import { WorkerEntrypoint } from 'cloudflare:workers'
const limits = new Map()
export default class extends WorkerEntrypoint {
  limit({ key }) {
    const { name, limit, period } = this.ctx.props
    const now = Math.floor(Date.now() / 1000 / period)
    if (limits.get(name)?.now !== now) limits.set(name, { now, counts: new Map() })
    const { counts } = limits.get(name)
    counts.set(key, (counts.get(key) ?? 0) + 1)
    return { success: counts.get(key) <= limit }
  }
}`

/** Counts in memory. The runtime's own rate limits write each count to disk, which would make a write of every read. */
export const rateLimitWorker: V4WorkerOptions = {
  name: NAME,
  compatibilityDate: '2026-11-29',
  modules: true,
  script: SCRIPT,
  cacheAPI: false,
}

/** To the app they look like Cloudflare's. */
export const rateLimitBindings = (limits: Unstable_Config['ratelimits']): V4WorkerOptions['serviceBindings'] =>
  Object.fromEntries(limits.map(({ name, simple }) => [name, { name: NAME, props: { name, ...simple } }]))
