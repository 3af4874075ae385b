import type { Board, Bye, Pairs, PlayerId, Round, Tournament } from '../../model'
import { newRound } from '../../model/defaults'
import { pairsOf } from '../../tournament/boards'
import { type Accepted, accept, type Context, type Refused, refuse } from '../../tournament/decision'
import { nameOf } from '../../tournament/update'
import { firstRepeat } from '../berger/remaining'
import { importedTable, restOfSchedule } from '../berger/rest-of-schedule'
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
      return { number: tournament.settings.firstBoard + index, ...seats, result: null, ...(category && { category }) }
    })
  const byes = fields.flatMap(({ answer }) => answer.byes.map((player): Bye => ({ player, kind: 'rest' })))
  return { boards, byes, pairedWith: { version: BERGER_VERSION, fields }, tableRound }
}

const roundFromPairs = ({ pairs, byes }: Pairs<PlayerId>, firstBoard: number): Pick<Round, 'boards' | 'byes'> => ({
  boards: pairs.map(([white, black], index) => ({ number: firstBoard + index, white, black, result: null })),
  byes: byes.map((player) => ({ player, kind: 'rest' })),
})

/** Pairs every round that does not exist yet. Results and absences play no part (C.05 5.1, 6.4). */
export function pairSchedule(before: Tournament, context: Context): Accepted | Refused {
  const ready = prepared(before)
  if (!ready.ok) return refuse(ready.error)
  const { tournament, warnings, log } = ready.value
  const { settings, rounds } = tournament
  const tables = tablesOf(tournament)
  const { tableRounds, others } = restOfSchedule(tournament, tables)
  const existing = rounds.map((round) => ({ round, pairs: pairsOf(round).pairs }))
  for (const table of importedTable(tournament, tables) ? [] : tables) {
    const repeat = firstRepeat(table, formatOf(settings), existing, tableRounds)
    if (!repeat) continue
    const names = repeat.pair.map((id) => nameOf(tournament, id))
    return refuse({ code: 'table-repeats-a-meeting', names, round: repeat.round })
  }
  const { system, firstBoard } = settings
  const first = rounds.length + 1
  const added = [
    ...tableRounds.map((tableRound) => roundFromTables(tournament, tables, tableRound)),
    ...others.map((pairs) => roundFromPairs(pairs, firstBoard)),
  ].map((parts, index) =>
    newRound({ number: first + index, system, firstBoard, origin: 'engine', pairedAt: context.now, ...parts }),
  )
  return accept(
    { ...tournament, rounds: [...rounds, ...added] },
    [
      ...log,
      {
        kind: 'schedule-paired',
        from: first,
        to: settings.roundCount,
        ...(others.length > 0 && { beyondTables: true as const }),
      },
    ],
    { restorePoint: true, warnings },
  )
}
