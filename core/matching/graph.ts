import { type Bits, bitsBetween, lowestIn, NONE, remove, removeAll, verticesOf, wordsFor } from './bits'

/** An undirected graph on the vertices 0 to `size` − 1: a row of bits for each. */
export class Graph {
  readonly size: number
  readonly words: number
  readonly rows: Int32Array

  constructor(size: number) {
    this.size = size
    this.words = wordsFor(size)
    this.rows = new Int32Array(size * this.words)
  }

  static complete(size: number): Graph {
    const graph = new Graph(size)
    const everyone = bitsBetween(size, 0, size)
    for (let vertex = 0; vertex < size; vertex++) {
      graph.addToRow(vertex, everyone)
      graph.disconnect(vertex, vertex)
    }
    return graph
  }

  /** `joined` is asked once about each pair, the smaller vertex first. */
  static of(size: number, joined: (a: number, b: number) => boolean): Graph {
    const graph = new Graph(size)
    for (let a = 0; a < size; a++) {
      for (let b = a + 1; b < size; b++) if (joined(a, b)) graph.connect(a, b)
    }
    return graph
  }

  copy(): Graph {
    const graph = new Graph(this.size)
    graph.rows.set(this.rows)
    return graph
  }

  joins(a: number, b: number): boolean {
    return (this.rows[a * this.words + (b >> 5)]! & (1 << b)) !== 0
  }

  connect(a: number, b: number): void {
    this.rows[a * this.words + (b >> 5)]! |= 1 << b
    this.rows[b * this.words + (a >> 5)]! |= 1 << a
  }

  disconnect(a: number, b: number): void {
    this.rows[a * this.words + (b >> 5)]! &= ~(1 << b)
    this.rows[b * this.words + (a >> 5)]! &= ~(1 << a)
  }

  /** Removes every edge with one end in each set. The sets may overlap, or be the same. */
  separate(some: Bits, others: Bits): void {
    const few = verticesOf(some)
    if (few.length === 1) this.cutOff(few[0]!, others)
    else {
      this.removeFromRows(few, others)
      if (some !== others) this.removeFromRows(verticesOf(others), some)
    }
  }

  /** Removes every edge that leaves the set. */
  confine(set: Bits): void {
    const outside = bitsBetween(this.size, 0, this.size)
    removeAll(outside, set)
    this.separate(set, outside)
  }

  /** The smallest neighbour of `vertex` in `among`, or `NONE`. */
  firstNeighbour(vertex: number, among: Bits): number {
    const { words, rows } = this
    for (let word = 0; word < words; word++) {
      const found = rows[vertex * words + word]! & among[word]!
      if (found !== 0) return lowestIn(word, found)
    }
    return NONE
  }

  /** Every vertex next to one of these. */
  neighbours(vertices: readonly number[]): Bits {
    const { words, rows } = this
    const found = new Int32Array(words)
    for (const vertex of vertices) {
      for (let word = 0; word < words; word++) found[word]! |= rows[vertex * words + word]!
    }
    return found
  }

  /** Gives `vertex` the edges of all `members`, so that it can stand for them. */
  contract(members: readonly number[], vertex: number): void {
    const around = this.neighbours(members)
    for (const member of members) remove(around, member)
    for (const other of verticesOf(around)) this.connect(vertex, other)
  }

  /** Takes `others` out of some rows. The caller keeps the graph symmetric. */
  removeFromRows(vertices: readonly number[], others: Bits): void {
    const { rows, words } = this
    // A set mostly lies in a short stretch of a row.
    let first = 0
    let end = words
    while (first < end && others[first] === 0) first++
    while (first < end && others[end - 1] === 0) end--
    for (let at = 0; first < end && at < vertices.length; at++) {
      const row = vertices[at]! * words
      for (let word = first; word < end; word++) rows[row + word]! &= ~others[word]!
    }
  }

  /**
   * The graph on `leading` and then the run from `start` to `end`, renumbered from 0, followed by
   * `spare` lone vertices. The leading vertices are below `start`; edges between two of them are left out.
   */
  excerpt(leading: readonly number[], start: number, end: number, spare: number): Graph {
    const offset = leading.length
    const part = new Graph(offset + end - start + spare)
    const run = bitsBetween(part.size, offset, offset + end - start)
    for (let place = 0; place < offset + end - start; place++) {
      const vertex = place < offset ? leading[place]! : start + place - offset
      const row = place * part.words
      for (let word = 0; word < part.words; word++) {
        part.rows[row + word] = this.wordFrom(vertex, start - offset + (word << 5)) & run[word]!
      }
      if (place < offset) continue
      for (let first = 0; first < offset; first += 32)
        part.rows[row + (first >> 5)]! |= this.wordOf(vertex, leading, first)
    }
    return part
  }

  /** The same graph with `count` lone vertices put in before the vertex `at`. */
  withGap(at: number, count: number): Graph {
    const wider = new Graph(this.size + count)
    const [before, after] = [bitsBetween(wider.size, 0, at), bitsBetween(wider.size, at + count, wider.size)]
    for (let vertex = 0; vertex < this.size; vertex++) {
      const row = (vertex < at ? vertex : vertex + count) * wider.words
      for (let word = 0; word < wider.words; word++) {
        const [own, shifted] = [this.wordFrom(vertex, word << 5), this.wordFrom(vertex, (word << 5) - count)]
        wider.rows[row + word] = (own & before[word]!) | (shifted & after[word]!)
      }
    }
    return wider
  }

  /** The 32 bits of a row that begin at `first`. */
  private wordFrom(vertex: number, first: number): number {
    const word = first >> 5
    const shift = first & 31
    const low = word < this.words ? this.rows[vertex * this.words + word]! : 0
    const high = word + 1 < this.words ? this.rows[vertex * this.words + word + 1]! : 0
    return shift === 0 ? low : (low >>> shift) | (high << (32 - shift))
  }

  /** The bits of a row for up to 32 of the `others`, from the one at `first`. */
  private wordOf(vertex: number, others: readonly number[], first: number): number {
    const { rows, words } = this
    let value = 0
    for (let place = Math.min(others.length, first + 32) - 1; place >= first; place--) {
      const other = others[place]!
      value = (value << 1) | ((rows[vertex * words + (other >> 5)]! >>> other) & 1)
    }
    return value
  }

  private cutOff(vertex: number, others: Bits): void {
    for (let word = 0; word < this.words; word++) {
      const joined = this.rows[vertex * this.words + word]! & others[word]!
      for (let left = joined; left !== 0; left &= left - 1) this.disconnect(vertex, lowestIn(word, left))
    }
  }

  private addToRow(vertex: number, others: Bits): void {
    for (let word = 0; word < this.words; word++) this.rows[vertex * this.words + word]! |= others[word]!
  }
}
