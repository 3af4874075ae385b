import { dequal } from 'dequal'

/** Whether any field that the sender of a command saw has another value now. */
export const isStale = <Value extends object>(present: Value, seen: Partial<Value> | undefined): boolean =>
  changedFields(present, seen ?? {}).length > 0

export function changedFields<Value extends object>(present: Value, changes: Partial<Value>): (keyof Value)[] {
  const fields = Object.keys(changes) as (keyof Value)[]
  return fields.filter((field) => !dequal(present[field], changes[field]))
}
