import { OpenAPIHono } from '@hono/zod-openapi'
import type { Context } from 'hono'
import { invalidRequest } from '../../schema/problems/faults'
import type { Actor, Sender } from '../base/actor'
import type { Env } from '../base/env'
import { fingerprintOf } from '../base/fingerprint'
import { refuse } from './refuse'

/** The bindings and variables of a route that needs a signed-in account. */
export interface Signed {
  Bindings: Env
  Variables: { actor: Actor }
}

export const router = (): OpenAPIHono<Signed> =>
  new OpenAPIHono<Signed>({
    defaultHook: (result, c) =>
      result.success ? undefined : refuse(c, invalidRequest(result.error, 'data' in result ? result.data : undefined)),
  })

/** `asked` is the request's body. Its fingerprint tells a true repeat from another request with the same key. */
export function senderOf(c: Context<Signed>, asked: unknown): Sender {
  const key = c.req.header('Idempotency-Key')
  if (!key) return { actor: c.var.actor }
  return { actor: c.var.actor, once: { key, fingerprint: fingerprintOf([c.req.path, fingerprintOf(asked)]) } }
}
