import type { TeamId } from '../../tournament/model'
import type { PairingSystem } from '../system'

export const teamSwissSystem: PairingSystem<unknown, TeamId> = {
  version: '1',
  input: () => null,
  pair() {
    throw new Error('This pairing system is not available')
  },
}
