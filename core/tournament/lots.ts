import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { mersenne } from 'pure-rand/generator/mersenne'
import type { Colour, Tournament } from '../model'

/** Draws whole numbers from 0 to below a bound, each equally likely. The same seed gives the same draws. */
export function lots(seed: number): (bound: number) => number {
  const generator = mersenne(seed)
  return (bound) => uniformInt(generator, 0, bound - 1)
}

export const afterDrawing = (tournament: Tournament): Tournament => ({
  ...tournament,
  lotsDrawn: tournament.lotsDrawn + 1,
})

export function shuffled<Item>(items: readonly Item[], seed: number): Item[] {
  const draw = lots(seed)
  const left = [...items]
  return items.flatMap(() => left.splice(draw(left.length), 1))
}

export const drawColour = (seed: number): Colour => (lots(seed)(2) === 0 ? 'white' : 'black')

export const initialColourOf = (tournament: Tournament): Colour =>
  tournament.settings.initialColour ?? tournament.drawnColour ?? 'white'

/** The lot of C.04.3 5.1 is drawn once, at the latest when round 1 is paired. */
export const withColourDrawn = (tournament: Tournament, seed: number): Tournament => ({
  ...tournament,
  drawnColour: tournament.drawnColour ?? drawColour(seed),
})
