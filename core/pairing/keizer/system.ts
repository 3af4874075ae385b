import type { PlayerId } from '../../tournament/model'
import type { PairingSystem } from '../system'

export const keizerSystem: PairingSystem<unknown, PlayerId> = {
  version: '1',
  input: () => null,
  pair() {
    throw new Error('This pairing system is not available')
  },
}
