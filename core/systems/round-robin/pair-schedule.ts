import type { Board, Bye, Round, Tournament } from '../../model'
import { newRound } from '../../model/defaults'
import { pairsOf } from '../../tournament/boards'
import { type Accepted, accept, type Context, type Refused, refuse } from '../../tournament/decision'
import { nameOf } from '../../tournament/update'
import { firstRepeat, remainingTableRounds } from '../berger/remaining'
import { BERGER_VERSION, bergerInput, formatOf, type Table, tablePairs, tablesOf } from '../berger/tables'
import { prepared } from './prepare'

/** The tables share one sheet, with running board numbers. */
function roundFromTables(
  tournament: Tournament,
  tables: readonly Table[],
  tableRound: number,
): Pick<Round, 'boards' | 'byes' | 'pairedWith' | 'tableRound'> {
  const format = formatOf(tournament.settings)
  const fields = tables.map((table) => ({
    category: table.category,
    input: bergerInput(table, format, tableRound),
    answer: tablePairs(table, format, tableRound),
  }))
  const boards = fields
    .flatMap(({ category, answer }) => answer.pairs.map(([white, black]) => ({ white, black, category })))
    .map(({ category, ...seats }, index): Board => {
      return { number: index + 1, ...seats, result: null, ...(category && { category }) }
    })
  const byes = fields.flatMap(({ answer }) => answer.byes.map((player): Bye => ({ player, kind: 'rest' })))
  return { boards, byes, pairedWith: { version: BERGER_VERSION, fields }, tableRound }
}

/** Pairs every round that does not exist yet. Results and absences play no part (C.05 5.1, 6.4). */
export function pairSchedule(before: Tournament, context: Context): Accepted | Refused {
  const ready = prepared(before)
  if (!ready.ok) return refuse(ready.error)
  const { tournament, warnings, log } = ready.value
  const { settings, rounds } = tournament
  const tables = tablesOf(tournament)
  const remaining = remainingTableRounds(rounds, settings.roundCount)
  const existing = rounds.map((round) => ({ round, pairs: pairsOf(round).pairs }))
  for (const table of tables) {
    const repeat = firstRepeat(table, formatOf(settings), existing, remaining)
    if (!repeat) continue
    const names = repeat.pair.map((id) => nameOf(tournament, id))
    return refuse({ code: 'table-repeats-a-meeting', names, round: repeat.round })
  }
  const first = rounds.length + 1
  const added = remaining.map((tableRound, index) =>
    newRound({
      number: first + index,
      system: settings.system,
      origin: 'engine',
      pairedAt: context.now,
      ...roundFromTables(tournament, tables, tableRound),
    }),
  )
  return accept(
    { ...tournament, rounds: [...rounds, ...added] },
    [...log, { kind: 'schedule-paired', from: first, to: settings.roundCount }],
    { restorePoint: true, warnings },
  )
}
