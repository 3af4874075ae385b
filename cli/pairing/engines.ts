import { dutchSystem } from '../../core/pairing/dutch/system'
import type { Field } from '../../core/pairing/system'
import { pairsOf } from '../../core/tournament/boards'
import type { PairingSystemName, Pairs, Round, Tournament } from '../../core/tournament/model'
import { fieldsAsPaired, fieldsFor } from '../../core/tournament/pairing/field'
import { finish } from '../../core/work'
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

/** A TRF has no categories, so a round has one field, or none when everybody is absent. */
function pairDutch(tournament: Tournament, field: Field | undefined): Paired {
  if (!field) return { pairs: { pairs: [], byes: [] }, checklist: () => '' }
  const input = dutchSystem.input(tournament, field)
  const pairs = finish(dutchSystem.pair(input))
  return { pairs, checklist: () => checklistOf(input, pairs) }
}

export const dutchEngine: Engine = {
  pair(tournament, round) {
    const fields = round > tournament.rounds.length ? fieldsFor : fieldsAsPaired
    return pairDutch(tournament, fields(tournament, round)[0])
  },
  recorded: pairsOf,
}

const ENGINES: Partial<Record<PairingSystemName, Engine>> = { swiss: dutchEngine }

export function engineFor({ settings }: Tournament, file: string): Engine {
  const engine = ENGINES[settings.system]
  if (!engine) throw invalid(`${file}: this is a ${settings.system} event, which -p and -c do not pair.`)
  return engine
}
