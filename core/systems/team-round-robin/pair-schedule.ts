import type { Round, Tournament } from '../../model'
import { newRound } from '../../model/defaults'
import { type Accepted, accept, type Context, type Refused, refuse } from '../../tournament/decision'
import { teamByesOf, usualSeating } from '../../tournament/line-ups'
import { withColourDrawn } from '../../tournament/lots'
import { matchPairsOf } from '../../tournament/matches'
import { teamNameOf } from '../../tournament/teams'
import { firstRepeat } from '../berger/remaining'
import { importedTable, restOfSchedule } from '../berger/rest-of-schedule'
import { withFittingRoundCount } from '../berger/round-count'
import { BERGER_VERSION, bergerInput, formatOf, tableOfTeams, tablePairs } from '../berger/tables'
import { teamsReadyToPair } from '../swiss/first-round'

/** The Berger tables serve teams as they do players: the colour is that of board 1. */
export function pairTeamSchedule(entered: Tournament, context: Context): Accepted | Refused {
  const before = teamsReadyToPair(withColourDrawn(entered, context.seed))
  const table = tableOfTeams(before)
  const fitted = withFittingRoundCount(before, [table], before.settings.team.boards)
  if (!fitted.ok) return refuse(fitted.error)
  const { tournament, warnings } = fitted.value
  const { settings, rounds } = tournament
  const format = formatOf(settings)
  const { tableRounds, others } = restOfSchedule(tournament, [table])
  const existing = rounds.map((round) => ({ round, pairs: matchPairsOf(round).pairs }))
  const repeat = !importedTable(tournament, [table]) && firstRepeat(table, format, existing, tableRounds)
  if (repeat) {
    const names = repeat.pair.map((id) => teamNameOf(tournament, id))
    return refuse({ code: 'table-repeats-a-meeting', names, round: repeat.round })
  }
  const fromTable = tableRounds.map((tableRound) => {
    const answer = tablePairs(table, format, tableRound)
    const fields = [{ category: null, input: bergerInput(table, format, tableRound), answer }]
    return { answer, tableRound, pairedWith: { version: BERGER_VERSION, fields } }
  })
  const added = [...fromTable, ...others.map((answer) => ({ answer }))].map(({ answer, ...basis }, index): Round => {
    const number = rounds.length + index + 1
    return newRound({
      number,
      system: 'team-round-robin',
      origin: 'engine',
      pairedAt: context.now,
      ...basis,
      ...usualSeating(tournament, number, answer),
      teamByes: teamByesOf(answer, 'rest'),
    })
  })
  return accept(
    { ...tournament, rounds: [...rounds, ...added] },
    {
      kind: 'schedule-paired',
      from: rounds.length + 1,
      to: settings.roundCount,
      ...(others.length > 0 && { beyondTables: true as const }),
    },
    { warnings },
  )
}
