import { bitsBetween, has } from '../../../matching/bits'
import { Matching } from '../../../matching/matching'
import type { Entrant } from './colours'
import { graphOf } from './graph'

/** C.04.6 3.4, for an odd number of teams. Undefined when no team can take the bye and leave the rest pairable. */
export function chooseBye(teams: readonly Entrant[]): Entrant | undefined {
  const matching = new Matching(teams.length)
  if (matching.maximise(graphOf(teams), bitsBetween(teams.length, 0, teams.length)) > 1) return undefined
  const [chosen] = teams
    .filter((team, vertex) => team.mayTakeBye && has(matching.even, vertex))
    .sort((a, b) => a.score - b.score || b.colours.length - a.colours.length || b.order - a.order)
  return chosen
}
