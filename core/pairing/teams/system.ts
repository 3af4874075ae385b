import type { TeamId } from '../../model'
import type { PairingSystem } from '../system'
import { pairTeamRound } from './engine'
import { type TeamSwissInput, teamSwissInput } from './input'

export const teamSwissSystem: PairingSystem<TeamSwissInput, TeamId> = {
  version: '1',
  input: teamSwissInput,
  *pair(input) {
    const round = yield* pairTeamRound(input)
    if (!round) return null
    return {
      pairs: round.matches.map(({ white, black }) => [white.id, black.id]),
      byes: round.bye ? [round.bye.id] : [],
    }
  },
}
