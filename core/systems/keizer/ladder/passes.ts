import type { Terms } from './terms'

export interface Settled {
  /** From the top place down. */
  readonly order: Int32Array
  /** By player: the sum of their values over `span` orders, and the total that those values give. */
  readonly values: Float64Array
  readonly totals: Float64Array
  /** 1 for a ladder at rest, else the number of orders in the loop. */
  readonly span: number
}

const MAX_PASSES = 100

function valuesOf(orders: readonly Int32Array[], players: number, topValue: number): Float64Array {
  const values = new Float64Array(players)
  for (const order of orders) for (let place = 0; place < players; place++) values[order[place]!]! += topValue - place
  return values
}

function totalsOf({ players, count, of, units }: Terms, values: Float64Array): Float64Array {
  const totals = new Float64Array(players)
  for (let player = 0, term = 0; player < players; player++) {
    let total = 0
    for (const end = term + count; term < end; term++) total += units[term]! * values[of[term]!]!
    totals[player] = total
  }
  return totals
}

const DIGITS = 1_024

/**
 * Highest first, and equal totals in the initial order. It sorts digit by digit, which is many times faster than by
 * comparing: a player's card settles the ladder of every round, in up to a hundred passes each.
 */
function ranked(totals: Float64Array, initial: Int32Array): Int32Array {
  const players = totals.length
  let highest = 0
  for (let player = 0; player < players; player++) if (totals[player]! > highest) highest = totals[player]!
  const digits = new Uint16Array(players)
  let order = initial
  for (let weight = 1; weight <= highest; weight *= DIGITS) {
    const [starts, scale] = [new Int32Array(DIGITS + 1), 1 / weight]
    for (let player = 0; player < players; player++) {
      const digit = ((highest - totals[player]!) * scale) & (DIGITS - 1)
      digits[player] = digit
      starts[digit + 1]!++
    }
    for (let digit = 1; digit < DIGITS; digit++) starts[digit]! += starts[digit - 1]!
    const next = new Int32Array(players)
    for (let place = 0; place < players; place++) next[starts[digits[order[place]!]!]!++] = order[place]!
    order = next
  }
  return order
}

function isSame(one: Int32Array, other: Int32Array): boolean {
  for (let place = 0; place < one.length; place++) if (one[place] !== other[place]) return false
  return true
}

/**
 * Values follow places and places follow totals, so this repeats until an order comes back. It always starts from the
 * initial order, since the same results can have several stable ladders. A loop is settled on its mean values.
 */
export function settle(terms: Terms, topValue: number): Settled {
  const { players } = terms
  const initial = new Int32Array(players).map((_, player) => player)
  const orders: Int32Array[] = []
  let [order, seenAt]: [Int32Array, number] = [initial, -1]
  while (seenAt === -1 && orders.length < MAX_PASSES) {
    orders.push(order)
    order = ranked(totalsOf(terms, valuesOf([order], players, topValue)), initial)
    seenAt = orders.findIndex((earlier) => isSame(earlier, order))
  }
  const loop = orders.slice(seenAt)
  const values = valuesOf(loop, players, topValue)
  const totals = totalsOf(terms, values)
  return { order: ranked(totals, initial), values, totals, span: loop.length }
}
