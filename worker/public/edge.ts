import type { Context } from 'hono'
import type { Env } from '../base/env'

export type PublicEnv = { Bindings: Env; Variables: { work?: string[] } }
export type PublicContext = Context<PublicEnv>

/** Names the costly steps that this request caused, for its `Server-Timing` header. */
export const noteWork = (c: PublicContext, step: 'lookup' | 'render'): void =>
  c.set('work', [...(c.var.work ?? []), step])

/** What it takes to reach the data centre's cache. */
export interface Edge {
  readonly req: { readonly url: string }
  readonly executionCtx: Pick<ExecutionContext, 'waitUntil'>
}

/** A cache of its own, which no request from outside can address. */
const edge = (): Promise<Cache> => caches.open('public')

const addressOf = (c: Edge, key: string): string => new URL(`/${encodeURIComponent(key)}`, c.req.url).href

/** What any isolate in this data centre has stored under the key. */
export const fromEdge = async (c: Edge, key: string): Promise<Response | undefined> =>
  (await edge()).match(addressOf(c, key))

export function keepAtEdge(c: Edge, key: string, response: Response, seconds: number): void {
  response.headers.set('Cache-Control', `max-age=${seconds}`)
  c.executionCtx.waitUntil(edge().then((cache) => cache.put(addressOf(c, key), response)))
}
