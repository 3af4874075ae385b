import { event, run } from '../support'

const NAMES = ['A', 'B', 'C', 'D', 'E', 'F']

/** Teams A, B, … in falling strength, with players A1, A2, … and two boards to a match. */
export function teamEvent(
  count,
  { rosterSize = 3, system = 'team-swiss', roundCount = 3, team = {}, ...settings } = {},
) {
  const empty = event({ system, players: 0, roundCount, ...settings })
  const teams = NAMES.slice(0, count).map((name, at) => ({
    name,
    players: Array.from({ length: rosterSize }, (_, board) => ({
      name: `${name}${board + 1}`,
      fideRating: 2300 - 100 * at - board,
    })),
  }))
  const changes = { team: { ...empty.settings.team, boards: 2, boardColours: 'WB', ...team } }
  return run(empty, { type: 'update-settings', changes }, { type: 'add-teams', teams })
}

export const teamId = (tournament, name) => tournament.teams.find((team) => team.name === name).id

/** A phone pass for all boards. */
export const STEWARD = { role: 'steward', holder: 'Sam', firstBoard: 1, lastBoard: null }
