import { dequal } from 'dequal'

export interface Merged<Value> {
  readonly value: Value
  /** Their values of the fields that both sides changed. `value` has ours. */
  readonly overridden: readonly unknown[]
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** Records of different kinds, such as "the first 2 rounds" and "rounds 3 to 5", have no fields to merge. */
const areRecordsAlike = (all: readonly unknown[]): boolean =>
  all.every(isRecord) && new Set(all.map(({ kind }) => kind)).size === 1

/** Rows such as the rounds' dates are merged one by one. A list of codes or names, whose order counts, is one value. */
const areRowsAlike = (lists: readonly unknown[]): boolean =>
  lists.every((list) => Array.isArray(list) && list.every(isRecord) && list.length === (lists[0] as unknown[]).length)

/** Our changes and theirs to the same original, field by field at any depth. */
export function merge<Value>(original: Value, ours: Value, theirs: Value): Merged<Value> {
  if (dequal(ours, original) || dequal(ours, theirs)) return { value: theirs, overridden: [] }
  if (dequal(theirs, original)) return { value: ours, overridden: [] }
  const all = [original, ours, theirs]
  if (!areRecordsAlike(all) && !areRowsAlike(all)) return { value: ours, overridden: [theirs] }
  const keys = Object.keys(Object.assign({}, theirs, ours)) as (keyof Value)[]
  const parts = keys.map((key) => merge(original[key], ours[key], theirs[key]))
  const values = parts.map(({ value }) => value)
  return {
    value: (Array.isArray(ours) ? values : Object.fromEntries(keys.map((key, at) => [key, values[at]]))) as Value,
    overridden: parts.flatMap(({ overridden }) => overridden),
  }
}
