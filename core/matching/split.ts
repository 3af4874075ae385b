/** Splits vertices by a key, keeping their order. */
export function splitBy(vertices: readonly number[], keyOf: (vertex: number) => number): number[][] {
  const parts = new Map<number, number[]>()
  let lastKey = Number.NaN
  let part: number[] | undefined
  for (const vertex of vertices) {
    const key = keyOf(vertex)
    if (key !== lastKey) part = parts.get(key)
    lastKey = key
    if (part) part.push(vertex)
    else {
      part = [vertex]
      parts.set(key, part)
    }
  }
  return [...parts.values()]
}
