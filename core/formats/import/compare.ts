import { dutchSystem } from '../../pairing/dutch/system'
import { blankBoards, pairsOf } from '../../tournament/boards'
import type { Pairs, ReportNote, Tournament } from '../../tournament/model'
import { fieldsAsPaired } from '../../tournament/pairing/field'
import type { Work } from '../../work'
import type { Warn } from '../findings'

/** A second or two of work, for all rounds together. */
const BUDGET = 60_000_000

/** A forfeit without colours matches either way round. */
function differingBoards(tournament: Tournament, number: number, expected: Pairs): number {
  const round = tournament.rounds[number - 1]
  if (!round) return 0
  const given = new Set([...expected.pairs.map((pair) => pair.join()), ...expected.byes])
  const boards = round.boards.filter(
    ({ white, black, coloursUnknown }) =>
      !given.has(`${white},${black}`) && !(coloursUnknown && given.has(`${black},${white}`)),
  )
  return boards.length + pairsOf(round).byes.filter((id) => !given.has(id)).length
}

/** Pairs each imported round of a Swiss again. A difference changes nothing, but is told and noted for the report. */
export function compareWithEngine(tournament: Tournament, warn: Warn): Tournament {
  const notes: ReportNote[] = [...tournament.reportNotes]
  let steps = 0
  const withinBudget = <Answer>(work: Work<Answer>): Answer | undefined => {
    while (steps < BUDGET) {
      const next = work.next()
      if (next.done) return next.value
      steps += next.value
    }
    return undefined
  }
  for (const current of tournament.rounds) {
    const round = current.number
    const [field] = fieldsAsPaired(tournament, round)
    const expected = field && withinBudget(dutchSystem.pair(dutchSystem.input(tournament, field)))
    if (field && expected === undefined) {
      warn({ code: 'rounds-not-compared', round })
      break
    }
    const count = expected ? differingBoards(tournament, round, expected) : 0
    if (expected === null) warn({ code: 'round-not-legal', round })
    if (count > 0) warn({ code: 'round-differs', round, count })
    if ((expected === null || count > 0) && !notes.some((note) => note.round === round)) {
      notes.push({ kind: 'import', round, text: 'not the pairing that C.04.3 (2026) gives' })
    }
    if (blankBoards(current).length > 0) break
  }
  return { ...tournament, reportNotes: notes }
}
