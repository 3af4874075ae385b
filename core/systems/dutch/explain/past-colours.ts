import type { Colour } from '../../../model'
import type { PastColour } from '../../explaining/past-colours'
import type { DutchInput } from '../engine/input'
import type { DutchPlayer } from '../engine/players'

const COLOURS: Partial<Record<string, Colour>> = { w: 'white', b: 'black' }

export const pastColoursOf = (input: DutchInput, { index }: Pick<DutchPlayer, 'index'>): PastColour[] =>
  (input.histories[index] ?? '').split('').map((letter, at) => ({ round: at + 1, colour: COLOURS[letter] ?? null }))
