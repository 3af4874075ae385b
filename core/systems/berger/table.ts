/** Two starting numbers, White first. */
export type Game = readonly [white: number, black: number]

export interface TableRound {
  /** In board order. */
  readonly games: readonly Game[]
  /** Who sits out in an odd field. */
  readonly resting: number | null
}

export const roundsPerCycle = (size: number): number => (size % 2 === 0 ? Math.max(0, size - 1) : size)

/** C.05 Annex 1. All numbers but the highest stand on a circle; in an odd field that highest number is nobody. */
export function bergerRound(size: number, round: number): TableRound {
  const circle = roundsPerCycle(size)
  const highest = circle + 1
  const isOddRound = round % 2 === 1
  const pivot = (round + (isOddRound ? 1 : highest)) / 2
  const onCircle = (number: number): number => ((number - 1 + circle) % circle) + 1
  const others = Array.from(
    { length: highest / 2 - 1 },
    (_, index): Game => [onCircle(pivot + index + 1), onCircle(pivot - index - 1)],
  )
  if (highest > size) return { games: others, resting: pivot }
  return { games: [isOddRound ? [pivot, highest] : [highest, pivot], ...others], resting: null }
}
