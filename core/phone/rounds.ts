import type { Round, Tournament } from '../model'
import { firstChangeableRound } from '../systems/fide-mode'
import { roundInPlay } from '../views/progress'
import type { Pass } from './pass'

/** A phone sees no draft. In a private tournament nothing is published, and a round starts once it is paired. */
export const startedRounds = ({ rounds, publishing }: Tournament): Round[] =>
  rounds.filter((round) => publishing.visibility === 'private' || round.publication !== 'draft')

export function roundsOpenTo(tournament: Tournament, pass: Pass): Round[] {
  const rounds = startedRounds(tournament)
  const inPlay = roundInPlay(tournament.settings, rounds)
  const first = firstChangeableRound(tournament)
  return rounds.filter((round) => (pass.role === 'deputy' ? round.number >= first : round === inPlay))
}
