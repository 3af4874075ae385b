import type { Engine } from '../../contract/engine'
import { type KeizerInput, keizerInput } from './input'
import { keizerAccount } from './pair'

export const keizerEngine: Engine<KeizerInput> = {
  version: '1',
  input: keizerInput,
  *pair(input) {
    const account = yield* keizerAccount(input)
    if (!account) return null
    return {
      pairs: account.boards.map(({ higher, lower, white }) => (white === higher ? [higher, lower] : [lower, higher])),
      byes: account.bye ? [account.bye.player] : [],
    }
  },
}
