import type { Pairs, Tournament } from '../../core/model'
import { dutchEngine } from '../../core/systems/dutch/engine'
import { fieldsAsPaired } from '../../core/systems/dutch/engine/fields'
import { finish } from '../../core/work'
import { fastest, mean } from './timing'

/** All that is timed: from the parsed tournament to the boards. */
export const pairAgain = (tournament: Tournament, round: number): Pairs | null =>
  finish(dutchEngine.pair(dutchEngine.input(tournament, fieldsAsPaired(tournament, round)[0]!)))

/** Round 1 needs no search, so it would flatter any engine. */
export const laterRounds = (tournament: Tournament): number[] => tournament.rounds.slice(1).map(({ number }) => number)

export function warmUp(tournament: Tournament, passes: number): void {
  for (let pass = 0; pass < passes; pass++) for (const round of laterRounds(tournament)) pairAgain(tournament, round)
}

export const meanRoundTime = (tournament: Tournament, runs: number): number =>
  mean(laterRounds(tournament).map((round) => fastest(() => pairAgain(tournament, round), runs)))
