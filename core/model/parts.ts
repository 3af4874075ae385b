import { z } from 'zod'
import { line, playerId, teamId } from './fields'

/**
 * The pieces of the model's schema. It describes all that a tournament may hold, which is more than a form accepts,
 * since a TRF can bring quarter points, a penalty or a name that shows nothing.
 */

export const list = <Item extends z.ZodType>(item: Item, maxLength?: number): z.ZodReadonly<z.ZodArray<Item>> =>
  (maxLength === undefined ? z.array(item) : z.array(item).max(maxLength)).readonly()

/** In hundredths of a point. */
export const anyPoints = z.int().min(-999_999).max(999_999)

export const anyName = (maxLength: number): z.ZodString => line(maxLength).min(1)

export const instant = z.iso.datetime()

export const participantId = z.union([playerId, teamId])

const optionalFields = new WeakSet<z.core.$ZodType>()

/**
 * Marks a field that a backup may leave out, and that then gets its default. A field that is added after a release
 * needs this, because a backup that lacks any other field is refused as damaged.
 */
export function optionalInBackups<Schema extends z.ZodType>(schema: Schema): Schema {
  const marked = schema.clone()
  optionalFields.add(marked)
  return marked
}

export const isOptionalInBackups = (schema: z.core.$ZodType): boolean => optionalFields.has(schema)
