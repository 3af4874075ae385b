import type { Engine } from '../../contract/engine'
import { type DutchInput, dutchInput } from './input'
import { pairDutch } from './pair'

export const dutchEngine: Engine<DutchInput> = {
  version: '1',
  input: dutchInput,
  pair: (input) => pairDutch(input),
}
