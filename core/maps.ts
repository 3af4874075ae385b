export const mapValues = <Key, From, To>(map: ReadonlyMap<Key, From>, change: (value: From) => To): Map<Key, To> =>
  new Map(Array.from(map, ([key, value]) => [key, change(value)]))

/** Works out each answer once. */
export function remembered<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>()
  return (key) => {
    const kept = known.get(key)
    if (kept !== undefined || known.has(key)) return kept as Value
    const value = compute(key)
    known.set(key, value)
    return value
  }
}

/** Works out each answer once, and keeps it only for as long as the object that it is about. */
export function rememberedPer<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>()
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key))
    return known.get(key) as Value
  }
}

export function firstRepeated<Item>(items: readonly Item[]): Item | undefined {
  const seen = new Set<Item>()
  return items.find((item) => seen.size === seen.add(item).size)
}

/** Both the groups and their members keep the order of the items. */
export function groupsOf<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] {
  const groups = new Map<unknown, Item[]>()
  for (const item of items) {
    const key = keyOf(item)
    const group = groups.get(key)
    if (group) group.push(item)
    else groups.set(key, [item])
  }
  return [...groups.values()]
}
