const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null

const idOf = (item: unknown): unknown => (isObject(item) ? item.id : undefined)

function shareList(old: readonly unknown[], next: readonly unknown[]): readonly unknown[] {
  const byId = new Map(old.map((item) => [idOf(item), item]))
  const shared = next.map((item, position) => share(idOf(item) ? byId.get(idOf(item)) : old[position], item))
  return shared.length === old.length && shared.every((item, position) => item === old[position]) ? old : shared
}

function shareRecord(old: Record<string, unknown>, next: Record<string, unknown>): object {
  const fields = Object.entries(next).map(([key, value]) => [key, share(old[key], value)] as const)
  const same = fields.length === Object.keys(old).length && fields.every(([key, value]) => value === old[key])
  return same ? old : Object.fromEntries(fields)
}

/** Equals `next`, but is built from the parts of `old` that are equal, so rows on screen keep their focus. */
export function share<Value>(old: unknown, next: Value): Value {
  if (old === next || !isObject(old) || !isObject(next) || Array.isArray(old) !== Array.isArray(next)) return next
  return (Array.isArray(old) && Array.isArray(next) ? shareList(old, next) : shareRecord(old, next)) as Value
}
