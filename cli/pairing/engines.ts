import { finish, inputFor, pairDutch } from '../../core/library'
import type { PairingSystemName, Tournament } from '../../core/model'
import { pairsOf } from '../../core/tournament/boards'
import { invalid } from '../exit'
import { checklistOf } from './checklist'
import type { Pairer } from './pairer'

export const dutchPairer: Pairer = {
  pair(tournament, round) {
    const input = inputFor(tournament, round)
    if (!input) return { pairs: { pairs: [], byes: [] }, checklist: () => '' }
    const pairs = finish(pairDutch(input))
    return { pairs, checklist: () => checklistOf(input, pairs) }
  },
  recorded: pairsOf,
}

/** Teams load their engine and their scores only when a file has them, so that the program starts quickly. */
const PAIRERS: Partial<Record<PairingSystemName, () => Promise<Pairer>>> = {
  swiss: async () => dutchPairer,
  'team-swiss': async () => (await import('./team-engine')).teamPairer,
}

export async function pairerFor({ settings }: Tournament, file: string): Promise<Pairer> {
  const load = PAIRERS[settings.system]
  if (load) return load()
  throw invalid(`${file}: this is not a Swiss. To pair an individual event as one all the same, add --dutch.`)
}
