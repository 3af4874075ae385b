import type { PairingSystem } from '../system'
import { pairDutch } from './engine'
import { type DutchInput, dutchInput } from './input'

export const dutchSystem: PairingSystem<DutchInput> = {
  version: '1',
  input: dutchInput,
  pair: (input) => pairDutch(input),
}
