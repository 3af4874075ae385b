import { lots } from '../../core/tournament/lots'

export interface Dice {
  /** Both ends included. */
  between(least: number, most: number): number
  /** True one time in `rate`; never for a rate of 0. */
  oneIn(rate: number): boolean
  /** From 0 up to 1. */
  fraction(): number
}

const FINENESS = 1_000_000

export function dice(seed: number): Dice {
  const draw = lots(seed)
  return {
    between: (least, most) => least + draw(most - least + 1),
    oneIn: (rate) => rate > 0 && draw(Math.min(rate, 2 ** 31)) === 0,
    fraction: () => draw(FINENESS) / FINENESS,
  }
}
