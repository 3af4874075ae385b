import type { Round, TeamId, Tournament } from '../../model'
import { newRound } from '../../model/defaults'
import { type Accepted, accept, type Context, type Refused, refuse } from '../../tournament/decision'
import { teamByesOf, usualSeating } from '../../tournament/line-ups'
import { withColourDrawn } from '../../tournament/lots'
import { matchPairsOf } from '../../tournament/matches'
import { teamNameOf, teamsInOrder } from '../../tournament/teams'
import { firstRepeat, remainingTableRounds } from '../berger/remaining'
import { withFittingRoundCount } from '../berger/round-count'
import { BERGER_VERSION, bergerInput, formatOf, type Table, tablePairs } from '../berger/tables'
import { teamsReadyToPair } from '../swiss/first-round'

export const tableOfTeams = (tournament: Tournament): Table<TeamId> => ({
  category: null,
  participants: teamsInOrder(tournament).map(({ id }) => id),
})

/** The Berger tables serve teams as they do players: the colour is that of board 1. */
export function pairTeamSchedule(entered: Tournament, context: Context): Accepted | Refused {
  const before = teamsReadyToPair(withColourDrawn(entered, context.seed))
  const table = tableOfTeams(before)
  const fitted = withFittingRoundCount(before, [table], before.settings.team.boards)
  if (!fitted.ok) return refuse(fitted.error)
  const { tournament, warnings } = fitted.value
  const { settings, rounds } = tournament
  const format = formatOf(settings)
  const remaining = remainingTableRounds(rounds, settings.roundCount)
  const existing = rounds.map((round) => ({ round, pairs: matchPairsOf(round).pairs }))
  const repeat = firstRepeat(table, format, existing, remaining)
  if (repeat) {
    const names = repeat.pair.map((id) => teamNameOf(tournament, id))
    return refuse({ code: 'table-repeats-a-meeting', names, round: repeat.round })
  }
  const added = remaining.map((tableRound, index): Round => {
    const number = rounds.length + index + 1
    const answer = tablePairs(table, format, tableRound)
    const input = bergerInput(table, format, tableRound)
    return newRound({
      number,
      system: 'team-round-robin',
      origin: 'engine',
      pairedAt: context.now,
      pairedWith: { version: BERGER_VERSION, fields: [{ category: null, input, answer }] },
      tableRound,
      ...usualSeating(tournament, number, answer),
      teamByes: teamByesOf(answer, 'rest'),
    })
  })
  return accept(
    { ...tournament, rounds: [...rounds, ...added] },
    { kind: 'schedule-paired', from: rounds.length + 1, to: settings.roundCount },
    { warnings },
  )
}
