import { z } from 'zod'
import { errorSchema } from '../contracts/failure'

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

/** Describes a body that is a file as it was saved. */
export const anyFile = { content: { '*/*': { schema: { type: 'string', format: 'binary' } } } } as const

/** Spread this into the responses of every route. */
export const refusals = { default: json(errorSchema, 'Refused; nothing has changed') }

export const done = { 204: { description: 'Done' }, ...refusals }

/** The id of a tournament, a festival or a club. */
export const idParams = z.object({ id: z.string().max(100) })

export const itemParams = idParams.extend({ item: z.string().max(100) })

export const idempotencyHeaders = z.object({ 'idempotency-key': z.string().min(1).max(200).optional() })
