import type { Match, Pairs, Round, Seating, TeamBye, TeamId, Tournament } from '../../model'
import { newRound } from '../../model/defaults'
import { SYSTEMS } from '../../pairing/task'
import { type Accepted, accept, awaitPairing, type Context, type Decision, type Refused, refuse } from '../decision'
import { drawColour } from '../lots'
import { BERGER_VERSION } from '../round-robin/pair-schedule'
import { firstRepeat, remainingTableRounds } from '../round-robin/remaining'
import { withFittingRoundCount } from '../round-robin/round-count'
import { bergerInput, formatOf, tablePairs } from '../round-robin/tables'
import { playersById } from '../update'
import { teamByesFor, teamFieldOf, teamsReadyToPair } from './field'
import { boardsFor, usualLineUp } from './line-ups'
import { matchPairsOf } from './matches'
import { teamNameOf, teamsInOrder } from './teams'

/** The matches with both teams in their usual line-ups. */
function seatingOf(
  tournament: Tournament,
  round: number,
  { pairs }: Pairs<TeamId>,
): Pick<Seating, 'matches' | 'boards'> {
  const { settings, teams } = tournament
  const players = playersById(tournament)
  const lineUps = new Map(teams.map((team) => [team.id, usualLineUp(team, round, players, settings.team.boards)]))
  const matches = pairs.map(
    ([white, black], index): Match => ({ number: index + 1, white, black, forfeitedBy: null, score: null }),
  )
  const boards = matches.flatMap(({ number, white, black }) =>
    boardsFor(settings, number, { white: lineUps.get(white) ?? [], black: lineUps.get(black) ?? [] }),
  )
  return { matches, boards }
}

const byesOf = ({ byes }: Pairs<TeamId>, kind: TeamBye['kind']): TeamBye[] => byes.map((team) => ({ team, kind }))

function pairSwissRound(tournament: Tournament, context: Context): Decision {
  const number = tournament.rounds.length + 1
  const system = SYSTEMS['team-swiss']
  const field = teamFieldOf(tournament, number)
  const input = system.input(tournament, field)
  // The size is that of the work: each team seats several players.
  const size = field.participants.length * tournament.settings.team.boards
  return awaitPairing({ system: 'team-swiss', round: number, size, inputs: [input] }, ([found]) => {
    if (!found) return refuse({ code: 'no-legal-pairing', round: number, category: null })
    const answer = found as Pairs<TeamId>
    const round = newRound({
      number,
      system: 'team-swiss',
      origin: 'engine',
      pairedAt: context.now,
      pairedWith: { version: system.version, fields: [{ category: null, input, answer }] },
      virtualPoints: field.virtualPoints,
      ...seatingOf(tournament, number, answer),
      teamByes: [...byesOf(answer, 'pairing-allocated'), ...teamByesFor(tournament, number)],
    })
    return accept(
      { ...tournament, rounds: [...tournament.rounds, round] },
      { kind: 'matches-paired', round: number, matches: round.matches.length },
    )
  })
}

/** The Berger tables serve teams as they do players: the colour is that of board 1. */
function pairTeamSchedule(before: Tournament, context: Context): Accepted | Refused {
  const table = { category: null, participants: teamsInOrder(before).map(({ id }) => id) }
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
      ...seatingOf(tournament, number, answer),
      teamByes: byesOf(answer, 'rest'),
    })
  })
  return accept(
    { ...tournament, rounds: [...rounds, ...added] },
    { kind: 'schedule-paired', from: rounds.length + 1, to: settings.roundCount },
    { warnings },
  )
}

export function pairTeams(before: Tournament, context: Context): Decision {
  const tournament = teamsReadyToPair({ ...before, drawnColour: before.drawnColour ?? drawColour(context.seed) })
  return (before.settings.system === 'team-swiss' ? pairSwissRound : pairTeamSchedule)(tournament, context)
}
