import type { Pairs, ReportNote, Round, Tournament } from '../../model'
import { dutchSystem } from '../../pairing/dutch/system'
import { teamSwissSystem } from '../../pairing/teams/system'
import { blankBoards, pairsOf } from '../../tournament/boards'
import { fieldsAsPaired } from '../../tournament/pairing/field'
import { followsBergerTables } from '../../tournament/round-robin/follows-tables'
import { teamFieldOf } from '../../tournament/teams/field'
import { boardsOfMatch, matchPairsOf } from '../../tournament/teams/matches'
import type { Work } from '../../work'
import type { Warn } from '../findings'

/** A second or two of work, for all rounds together. */
const BUDGET = 60_000_000

interface Rules {
  readonly chapter: string
  readonly differs: 'round-differs' | 'team-round-differs'
  /** Undefined for a round in which nobody was paired. */
  pair(tournament: Tournament, round: number): Work<Pairs | null> | undefined
  recorded(round: Round): Pairs
  /** The first-named of each pair whose colours the file does not show. */
  withoutColours(round: Round): readonly (string | null)[]
}

const DUTCH: Rules = {
  chapter: 'C.04.3',
  differs: 'round-differs',
  pair(tournament, round) {
    const [field] = fieldsAsPaired(tournament, round)
    return field && dutchSystem.pair(dutchSystem.input(tournament, field))
  },
  recorded: pairsOf,
  withoutColours: ({ boards }) => boards.filter((board) => board.coloursUnknown).map(({ white }) => white),
}

const TEAMS: Rules = {
  chapter: 'C.04.6',
  differs: 'team-round-differs',
  pair: (tournament, round) => teamSwissSystem.pair(teamSwissSystem.input(tournament, teamFieldOf(tournament, round))),
  recorded: matchPairsOf,
  withoutColours: (round) =>
    round.matches
      .filter((match) => !match.forfeitedBy && boardsOfMatch(round, match).every((board) => board.coloursUnknown))
      .map(({ white }) => white),
}

function differingPairs(rules: Rules, round: Round, expected: Pairs): number {
  const given = new Set([...expected.pairs.map((pair) => pair.join()), ...expected.byes])
  const eitherWay = new Set(rules.withoutColours(round))
  const { pairs, byes } = rules.recorded(round)
  const differing = pairs.filter(
    ([white, black]) => !given.has(`${white},${black}`) && !(eitherWay.has(white) && given.has(`${black},${white}`)),
  )
  return differing.length + byes.filter((id) => !given.has(id)).length
}

function pairedAgain(tournament: Tournament, rules: Rules, warn: Warn): Tournament {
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
    const work = rules.pair(tournament, round)
    const expected = work && withinBudget(work)
    if (work && expected === undefined) {
      warn({ code: 'rounds-not-compared', round })
      break
    }
    const count = expected ? differingPairs(rules, current, expected) : 0
    if (expected === null) warn({ code: 'round-not-legal', round })
    if (count > 0) warn({ code: rules.differs, round, count })
    if ((expected === null || count > 0) && !notes.some((note) => note.round === round)) {
      notes.push({ kind: 'import', round, text: `not the pairing that ${rules.chapter} (2026) gives` })
    }
    if (blankBoards(current).length > 0) break
  }
  return { ...tournament, reportNotes: notes }
}

/** A difference from the rules changes nothing. It is told, and in a Swiss noted for the report. */
export function compareWithRules(tournament: Tournament, warn: Warn): Tournament {
  const { system } = tournament.settings
  if (system === 'swiss') return pairedAgain(tournament, DUTCH, warn)
  if (system === 'team-swiss') return pairedAgain(tournament, TEAMS, warn)
  if (system === 'round-robin' && !followsBergerTables(tournament)) warn({ code: 'not-berger-tables' })
  return tournament
}
