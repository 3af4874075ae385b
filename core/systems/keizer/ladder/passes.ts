/** Players are their index in the initial order. All amounts are whole numbers, so that ties are exact. */
export type Totals = (values: readonly number[]) => number[]

export interface Settled {
  /** From the top place down. */
  readonly order: readonly number[]
  /** By player: the sum of their values over `span` orders. */
  readonly values: readonly number[]
  /** 1 for a ladder at rest, else the number of orders in the loop. */
  readonly span: number
}

const MAX_PASSES = 100

function valuesOf(orders: readonly (readonly number[])[], topValue: number): number[] {
  const values: number[] = []
  for (const order of orders) {
    for (const [place, player] of order.entries()) values[player] = (values[player] ?? 0) + topValue - place
  }
  return values
}

/** The sort is stable, so equal totals follow the initial order. */
const ranked = (totals: readonly number[]): number[] =>
  [...totals.keys()].sort((one, other) => (totals[other] ?? 0) - (totals[one] ?? 0))

/**
 * Values follow places and places follow totals, so this repeats until an order comes back. It always starts from the
 * initial order, since the same results can have several stable ladders. A loop is settled on its mean values.
 */
export function settle(size: number, topValue: number, totalsFor: Totals): Settled {
  const orders: number[][] = []
  const seen = new Map<string, number>()
  let order = Array.from({ length: size }, (_, player) => player)
  while (!seen.has(order.join()) && orders.length < MAX_PASSES) {
    seen.set(order.join(), orders.length)
    orders.push(order)
    order = ranked(totalsFor(valuesOf([order], topValue)))
  }
  const loop = orders.slice(seen.get(order.join()) ?? -1)
  const values = valuesOf(loop, topValue)
  return { order: ranked(totalsFor(values)), values, span: loop.length }
}
