import { dequal } from 'dequal'
import { z } from 'zod'

/** The old values of the fields that a command changes, as its sender saw them. */
export const seenFields = z.record(z.string(), z.unknown()).optional()

/** When a round was paired, as the sender saw it: guards against acting on a round that a colleague has redone. */
export const seenPairing = z.object({ pairedAt: z.string().nullable() })

/** Whether any field that the sender of a command saw has another value now. */
export const isStale = <Value extends object>(present: Value, seen: Partial<Value> | undefined): boolean =>
  changedFields(present, seen ?? {}).length > 0

export function changedFields<Value extends object>(present: Value, changes: Partial<Value>): (keyof Value)[] {
  const fields = Object.keys(changes) as (keyof Value)[]
  return fields.filter((field) => !dequal(present[field], changes[field]))
}
