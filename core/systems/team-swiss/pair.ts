import type { Pairs, TeamBye, TeamId, Tournament } from '../../model'
import { newRound } from '../../model/defaults'
import { teamByesFor } from '../../tournament/attendance'
import { accept, awaitPairing, type Context, type Decision, refuse } from '../../tournament/decision'
import { teamByesOf, usualSeating } from '../../tournament/line-ups'
import { withColourDrawn } from '../../tournament/lots'
import type { PairingTask } from '../../tournament/pairing-task'
import type { Field } from '../contract/engine'
import type { EmptyRound } from '../contract/system'
import { teamsReadyToPair } from '../swiss/first-round'
import { teamSwissEngine } from './engine'
import { teamFieldOf } from './engine/field'

function taskFor(tournament: Tournament, field: Field<TeamId>): PairingTask {
  // The size is that of the work: each team seats several players.
  const size = field.participants.length * tournament.settings.team.boards
  return { system: 'team-swiss', round: field.round, size, inputs: [teamSwissEngine.input(tournament, field)] }
}

export function pairTeamSwiss(before: Tournament, context: Context): Decision {
  const tournament = teamsReadyToPair(withColourDrawn(before, context.seed))
  const number = tournament.rounds.length + 1
  const field = teamFieldOf(tournament, number)
  const task = taskFor(tournament, field)
  return awaitPairing(task, ([found]) => {
    if (!found) return refuse({ code: 'no-legal-pairing', round: number, category: null })
    const answer = found as Pairs<TeamId>
    const round = newRound({
      number,
      system: 'team-swiss',
      origin: 'engine',
      pairedAt: context.now,
      pairedWith: { version: teamSwissEngine.version, fields: [{ category: null, input: task.inputs[0], answer }] },
      virtualPoints: field.virtualPoints,
      ...usualSeating(tournament, number, answer),
      teamByes: [...teamByesOf(answer, 'pairing-allocated'), ...teamByesFor(tournament, number)],
    })
    return accept(
      { ...tournament, rounds: [...tournament.rounds, round] },
      { kind: 'matches-paired', round: number, matches: round.matches.length },
    )
  })
}

export function emptyRoundOfTeams(before: Tournament): EmptyRound {
  const tournament = teamsReadyToPair(before)
  const round = tournament.rounds.length + 1
  const field = teamFieldOf(tournament, round)
  const waiting = field.participants.map((team): TeamBye => ({ team, kind: 'zero' }))
  return {
    tournament,
    task: taskFor(tournament, field),
    parts: { teamByes: [...waiting, ...teamByesFor(tournament, round)], virtualPoints: field.virtualPoints },
  }
}
