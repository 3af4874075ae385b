/** A set of vertices, 32 to a word, so that a whole row of a graph is read in a few steps. */
export type Bits = Int32Array

export const NONE = -1

export const wordsFor = (size: number): number => (size + 31) >> 5

export const noBits = (size: number): Bits => new Int32Array(wordsFor(size))

export const has = (bits: Bits, vertex: number): boolean => (bits[vertex >> 5]! & (1 << vertex)) !== 0

export function add(bits: Bits, vertex: number): void {
  bits[vertex >> 5]! |= 1 << vertex
}

export function remove(bits: Bits, vertex: number): void {
  bits[vertex >> 5]! &= ~(1 << vertex)
}

export function addAll(bits: Bits, others: Bits): void {
  for (let word = 0; word < bits.length; word++) bits[word]! |= others[word]!
}

export function removeAll(bits: Bits, others: Bits): void {
  for (let word = 0; word < bits.length; word++) bits[word]! &= ~others[word]!
}

export function keepOnly(bits: Bits, others: Bits): void {
  for (let word = 0; word < bits.length; word++) bits[word]! &= others[word]!
}

/** The smallest vertex in a word that is not empty. */
export const lowestIn = (word: number, value: number): number => (word << 5) + 31 - Math.clz32(value & -value)

export function bitsOf(size: number, vertices: readonly number[]): Bits {
  const bits = noBits(size)
  for (const vertex of vertices) add(bits, vertex)
  return bits
}

/** The vertices from `start` up to, but not including, `end`. */
export function bitsBetween(size: number, start: number, end: number): Bits {
  const bits = noBits(size)
  for (let word = start >> 5; word << 5 < end; word++) {
    const fromStart = word === start >> 5 ? -1 << start : -1
    const beforeEnd = word === end >> 5 ? ~(-1 << end) : -1
    bits[word] = fromStart & beforeEnd
  }
  return bits
}

/** In ascending order. */
export function verticesOf(bits: Bits): number[] {
  const vertices: number[] = []
  for (let word = 0; word < bits.length; word++) {
    for (let left = bits[word]!; left !== 0; left &= left - 1) vertices.push(lowestIn(word, left))
  }
  return vertices
}

export function overlap(bits: Bits, others: Bits): boolean {
  for (let word = 0; word < bits.length; word++) if ((bits[word]! & others[word]!) !== 0) return true
  return false
}

/** A list with one item per vertex, all alike to begin with. */
export function filled<Item>(size: number, item: Item): Item[] {
  const items: Item[] = []
  for (let vertex = 0; vertex < size; vertex++) items.push(item)
  return items
}
