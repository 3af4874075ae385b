import { bitsBetween, type Cost, type Graph, PerfectMatchings } from '../../../matching'
import { Matching } from '../../../matching/matching'
import type { Work } from '../../../work'
import type { Entrant } from './colours'
import { graphOf } from './graph'

export interface PairedBracket {
  readonly pairs: readonly (readonly [Entrant, Entrant])[]
  /** The value of C8, C9 and C10 that could not be avoided. */
  readonly costs: { readonly C8: number; readonly C9: number; readonly C10: number }
}

/** Counts the pairs of teams with one and the same label. A team with label 0 clashes with nobody. */
function clashes(labels: readonly number[]): Cost {
  return {
    kindOf: (vertex) => labels[vertex] ?? 0,
    of: (a, b) => Number(labels[a] !== 0 && labels[a] === labels[b]),
  }
}

function wish({ preference }: Entrant): number {
  if (!preference) return 0
  return preference.colour === 'white' ? 1 : 2
}

function floatersAgainstUpfloaters(teams: readonly Entrant[], upfloaters: readonly Entrant[]): Cost {
  const isUpfloater = teams.map((team) => upfloaters.includes(team))
  const hasFloated = teams.map(({ floater }) => floater)
  return {
    kindOf: (vertex) => 2 * Number(isUpfloater[vertex]) + Number(hasFloated[vertex]),
    of: (a, b) => Number(isUpfloater[a] && hasFloated[b]) + Number(isUpfloater[b] && hasFloated[a]),
  }
}

/** The upper half against the lower half. Only a head start for the search: the answer does not depend on it. */
function halfAgainstHalf(graph: Graph): Matching {
  const matching = new Matching(graph.size)
  const half = graph.size / 2
  for (let top = 0; top < half; top++) if (graph.joins(top, top + half)) matching.link(top, top + half)
  return matching
}

/** C.04.6 3.6: the best pairs of a bracket on C8 to C10 and, of equals, those with the first identifier. */
export function* pairBracket(
  residents: readonly Entrant[],
  upfloaters: readonly Entrant[],
  floatsCount: boolean,
): Work<PairedBracket> {
  const teams = [...residents, ...upfloaters].sort((a, b) => a.order - b.order)
  const graph = graphOf(teams)
  const pairings = PerfectMatchings.of(graph, halfAgainstHalf(graph))
  if (!pairings) throw new Error('The upfloaters were chosen so that the bracket can be paired')

  const C8 = yield* pairings.minimise(clashes(teams.map(wish)))
  const C9 = yield* pairings.minimise(clashes(teams.map((team) => (team.preference?.strong ? wish(team) : 0))))
  const C10 = floatsCount ? yield* pairings.minimise(floatersAgainstUpfloaters(teams, upfloaters)) : 0

  // 3.6.3: the whole set of tops is compared before any bottom.
  const tops: number[] = []
  for (let vertex = 0; 2 * tops.length < teams.length; vertex++) {
    if (yield* pairings.prefer(vertex, bitsBetween(teams.length, vertex + 1, teams.length))) tops.push(vertex)
  }
  const pairs: [Entrant, Entrant][] = []
  for (const top of tops) pairs.push([teams[top]!, teams[yield* pairings.settleFirst(top)]!])
  return { pairs, costs: { C8, C9, C10 } }
}
