import { finish, inputFor, pairDutch } from '../../core/library'
import type { Pairs, Round, Tournament } from '../../core/model'
import { pairsOf } from '../../core/tournament/boards'
import { invalid } from '../exit'
import { checklistOf } from './checklist'

export interface Paired {
  /** Null when no legal pairing exists. */
  readonly pairs: Pairs | null
  /** The table that `-l` writes. */
  checklist(): string
}

/** What `-p` and `-c` need of a pairing system. */
export interface Engine {
  /** Pairs the coming round, or an existing one again. */
  pair(tournament: Tournament, round: number): Paired
  recorded(round: Round): Pairs
}

export const dutchEngine: Engine = {
  pair(tournament, round) {
    const input = inputFor(tournament, round)
    if (!input) return { pairs: { pairs: [], byes: [] }, checklist: () => '' }
    const pairs = finish(pairDutch(input))
    return { pairs, checklist: () => checklistOf(input, pairs) }
  },
  recorded: pairsOf,
}

/** Teams load their engine and their scores only when a file has them. */
export async function engineFor({ settings }: Tournament, file: string): Promise<Engine> {
  if (settings.system === 'swiss') return dutchEngine
  if (settings.system === 'team-swiss') return (await import('./team-engine')).teamEngine
  throw invalid(`${file}: this is not a Swiss. To pair an individual event as one all the same, add --dutch.`)
}
