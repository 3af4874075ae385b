import { dequal } from 'dequal'

/** A value as it is now, and as it would be after restoring. */
export type Both<Value> = readonly [now: Value, restored: Value]

export type Details<Value> = { readonly [Key in keyof Value]?: () => string[] }

/** For each field that differs, its detailed lines if there are any, and otherwise its sentence. */
export function byField<Value extends object>(
  [now, restored]: Both<Value>,
  sentences: Record<keyof Value, string>,
  details: Details<Value>,
  prefix = '',
): string[] {
  return (Object.keys(sentences) as (keyof Value)[])
    .filter((field) => !dequal(now[field], restored[field]))
    .flatMap((field) => {
      const lines = details[field]?.() ?? []
      return lines.length > 0 ? lines : prefix + sentences[field]
    })
}

/** The names of the fields that differ. */
export function changedFields<Key extends string>(
  [now, restored]: Both<Partial<Record<NoInfer<Key>, unknown>>>,
  names: Record<Key, string>,
): string[] {
  return (Object.keys(names) as Key[])
    .filter((field) => !dequal(now[field], restored[field]))
    .map((field) => names[field])
}

/** The items of two lists that differ, matched by a key. An item that one list lacks is undefined there. */
export function differing<Item>(lists: Both<readonly Item[]>, key: (item: Item) => unknown): Both<Item | undefined>[] {
  const indexed = (items: readonly Item[]): Map<unknown, Item> => new Map(items.map((item) => [key(item), item]))
  const [now, restored] = [indexed(lists[0]), indexed(lists[1])]
  return [...new Set([...now.keys(), ...restored.keys()])]
    .map((each) => [now.get(each), restored.get(each)] as const)
    .filter(([one, other]) => !dequal(one, other))
}
