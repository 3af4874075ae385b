import type { TeamId } from '../../../model'
import type { Engine } from '../../contract/engine'
import { type TeamSwissInput, teamSwissInput } from './input'
import { pairTeamRound } from './pair'

export const teamSwissEngine: Engine<TeamSwissInput, TeamId> = {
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
