import { OpenAPIHono } from '@hono/zod-openapi'
import type { Context } from 'hono'
import { invalidRequest } from '../../schema/problems/faults'
import type { Actor, Sender, Session } from '../base/actor'
import type { Env } from '../base/env'
import { fingerprintOf } from '../base/fingerprint'
import { refuse } from './refuse'

/** The bindings and variables of a route that needs a signed-in account. */
export interface Signed {
  Bindings: Env
  /** The routes of the desk have no `actor`: they hand the session to the tournament's object. */
  Variables: { session: Session; actor: Actor }
}

export const router = (): OpenAPIHono<Signed> =>
  new OpenAPIHono<Signed>({
    defaultHook: (result, c) =>
      result.success ? undefined : refuse(c, invalidRequest(result.error, 'data' in result ? result.data : undefined)),
  })

/** `asked` is the request's body. Its fingerprint tells a true repeat from another request with the same key. */
export function onceOf(c: Context, asked: unknown): Sender['once'] {
  const key = c.req.header('Idempotency-Key')
  return key ? { key, fingerprint: fingerprintOf([c.req.path, fingerprintOf(asked)]) } : undefined
}

export const senderOf = (c: Context<Signed>, asked: unknown): Sender => ({ actor: c.var.actor, once: onceOf(c, asked) })
