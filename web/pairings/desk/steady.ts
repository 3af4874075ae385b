import { type Accessor, createComputed, createSignal, untrack } from 'solid-js'

/**
 * Like a memo, but its readers are left alone unless the value changes. When a memo's sources change, Solid visits all
 * its readers, which for each result would be every cell of every board.
 */
export function createSteady<Value>(
  compute: () => Value,
  equals?: (old: Value, next: Value) => boolean,
): Accessor<Value> {
  const [value, setValue] = createSignal(untrack(compute), equals && { equals })
  createComputed(() => {
    const next = compute()
    setValue(() => next)
  })
  return value
}
