import type { Pairs, ParticipantId, ReportNote, Round, Tournament } from '../../model'
import { systemOf } from '../../systems'
import type { TrfType } from '../../systems/contract/system'
import { isTeamEvent } from '../../systems/traits'
import { hasBlankBoard, pairsOf } from '../../tournament/boards'
import { boardsOfMatch, matchPairsOf } from '../../tournament/matches'
import type { Work } from '../../work'
import type { Imported, Warn } from '../findings'

/** A second or two of work, for all rounds together. */
const BUDGET = 60_000_000

/** The first-named of each pair whose colours the file does not show. */
function withoutColours(round: Round): (ParticipantId | null)[] {
  if (!isTeamEvent(round)) return round.boards.filter((board) => board.coloursUnknown).map(({ white }) => white)
  return round.matches
    .filter((match) => !match.forfeitedBy && boardsOfMatch(round, match).every((board) => board.coloursUnknown))
    .map(({ white }) => white)
}

function differingPairs(round: Round, expected: Pairs): number {
  const given = new Set([...expected.pairs.map((pair) => pair.join()), ...expected.byes])
  const eitherWay = new Set(withoutColours(round))
  const { pairs, byes } = isTeamEvent(round) ? matchPairsOf(round) : pairsOf(round)
  const differing = pairs.filter(
    ([white, black]) => !given.has(`${white},${black}`) && !(eitherWay.has(white) && given.has(`${black},${white}`)),
  )
  return differing.length + byes.filter((id) => !given.has(id)).length
}

function* pairedAgain(tournament: Tournament, rules: NonNullable<TrfType['rules']>, warn: Warn): Work<Tournament> {
  const notes: ReportNote[] = [...tournament.reportNotes]
  let steps = 0
  function* withinBudget<Answer>(work: Work<Answer>): Work<Answer | undefined> {
    while (steps < BUDGET) {
      const next = work.next()
      if (next.done) return next.value
      steps += next.value
      yield next.value
    }
    return undefined
  }
  for (const current of tournament.rounds) {
    const round = current.number
    const work = rules.pairAgain(tournament, round)
    const expected = work && (yield* withinBudget(work))
    if (work && expected === undefined) {
      warn({ code: 'rounds-not-compared', round })
      break
    }
    const count = expected ? differingPairs(current, expected) : 0
    if (expected === null) warn({ code: 'round-not-legal', round })
    if (count > 0) warn({ code: isTeamEvent(current) ? 'team-round-differs' : 'round-differs', round, count })
    if ((expected === null || count > 0) && !notes.some((note) => note.round === round)) {
      notes.push({ kind: 'import', round, text: `not the pairing that ${rules.chapter} (2026) gives` })
    }
    if (hasBlankBoard(current)) break
  }
  return { ...tournament, reportNotes: notes }
}

/** A difference from the rules changes nothing. It is told, and in a Swiss noted for the report. */
export function* comparedWithRules({ tournament, warnings: before }: Imported): Work<Imported> {
  const warnings = [...before]
  if (warnings.some(({ code }) => code === 'system-replaced')) return { tournament, warnings }
  const { rules, followsTables } = systemOf(tournament.settings).trf
  if (followsTables && !followsTables(tournament)) warnings.push({ code: 'not-berger-tables' })
  const noted = rules ? yield* pairedAgain(tournament, rules, (warning) => warnings.push(warning)) : tournament
  return { tournament: noted, warnings }
}
