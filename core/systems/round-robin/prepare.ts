import type { LogEntry } from '../../facts/log'
import type { Refusal } from '../../facts/refusals'
import type { Warning } from '../../facts/warnings'
import type { Tournament } from '../../model'
import { fail, type Outcome, ok } from '../../outcome'
import { nameOf } from '../../tournament/update'
import { type Fitted, withFittingRoundCount } from '../berger/round-count'
import { tablesOf } from '../berger/tables'
import { numbersLogEntry, orderBy, withStartingNumbers } from './starting-numbers'

export interface Prepared extends Fitted {
  readonly log: readonly LogEntry[]
}

function leaverWarnings({ players, rounds }: Tournament): Warning[] {
  const leavers = players.filter(({ status }) => status === 'withdrawn' || status === 'expelled')
  if (rounds.length > 0 || leavers.length === 0) return []
  return [{ code: 'leavers-get-games', names: leavers.map(({ name }) => name) }]
}

/** What any new round needs: starting numbers, by rating unless chosen, and the right round count. */
export function prepared(before: Tournament): Outcome<Prepared, Refusal> {
  const tournament = before.numbering ? before : withStartingNumbers(before, orderBy(before, 'rating'), 'rating')
  const tables = tablesOf(tournament)
  const alone = tables.find(({ participants }) => participants.length === 1)?.participants[0]
  if (alone) return fail({ code: 'alone-in-table', name: nameOf(tournament, alone) })
  const fitted = withFittingRoundCount(tournament, tables)
  if (!fitted.ok) return fitted
  return ok({
    tournament: fitted.value.tournament,
    warnings: [...fitted.value.warnings, ...leaverWarnings(tournament)],
    log: before.numbering ? [] : [numbersLogEntry(tournament, 'rating')],
  })
}
