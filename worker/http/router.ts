import { OpenAPIHono } from '@hono/zod-openapi'
import type { Context } from 'hono'
import { z } from 'zod'
import { errorSchema } from '../../schema/contracts/failure'
import { invalidRequest } from '../../schema/problems/faults'
import type { Actor } from '../access'
import type { Env } from '../env'
import { fingerprintOf } from '../fingerprint'
import type { Sender } from '../store/answers'
import { refuse } from './refuse'

/** What a route has behind sign-in. */
export interface Signed {
  Bindings: Env
  Variables: { actor: Actor }
}

export const router = (): OpenAPIHono<Signed> =>
  new OpenAPIHono<Signed>({
    defaultHook: (result, c) =>
      result.success ? undefined : refuse(c, invalidRequest(result.error, 'data' in result ? result.data : undefined)),
  })

interface Json<Schema> {
  description: string
  content: { 'application/json': { schema: Schema } }
}

/** Describes a response. */
export const json = <Schema extends z.ZodType>(schema: Schema, description: string): Json<Schema> => ({
  description,
  content: { 'application/json': { schema } },
})

/** Describes a request's body. Without `required`, one of another content type would pass unchecked. */
export const jsonBody = <Schema extends z.ZodType>(
  schema: Schema,
): Pick<Json<Schema>, 'content'> & { required: true } => ({
  required: true,
  content: { 'application/json': { schema } },
})

/** Spread this into the responses of every route. */
export const refusals = { default: json(errorSchema, 'Refused; nothing has changed') }

export const tournamentParams = z.object({ id: z.string().max(100) })

export const idempotencyHeaders = z.object({ 'idempotency-key': z.string().min(1).max(200).optional() })

/** `asked` is the request's body, by which a repeat is told from a key used twice. */
export function senderOf(c: Context<Signed>, asked: unknown): Sender {
  const key = c.req.header('Idempotency-Key')
  if (!key) return { actor: c.var.actor }
  return { actor: c.var.actor, once: { key, fingerprint: fingerprintOf([c.req.path, fingerprintOf(asked)]) } }
}
