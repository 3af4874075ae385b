/**
 * What the players' totals are made of: `count` terms each, one player after another. A term is some units of someone's
 * value. Players are their index in the initial order, and all amounts are whole numbers, so that ties are exact.
 */
export interface Terms {
  readonly players: number
  readonly count: number
  readonly of: Int32Array
  readonly units: Float64Array
}

export const emptyTerms = (players: number, count: number): Terms => ({
  players,
  count,
  of: new Int32Array(players * count),
  units: new Float64Array(players * count),
})

/** The first `count` terms of some players, who are numbered afresh. The value of anyone else becomes one's own. */
export function someTerms(all: Terms, kept: readonly number[], count: number): Terms {
  const terms = emptyTerms(kept.length, count)
  const renumbered = new Int32Array(all.players).fill(-1)
  kept.forEach((player, own) => (renumbered[player] = own))
  kept.forEach((player, own) => {
    for (let term = 0; term < count; term++) {
      const of = renumbered[all.of[player * all.count + term]!]!
      terms.of[own * count + term] = of === -1 ? own : of
      terms.units[own * count + term] = all.units[player * all.count + term]!
    }
  })
  return terms
}
