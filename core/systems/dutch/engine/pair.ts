import type { Colour, Pairs, PlayerId } from '../../../model'
import type { Points } from '../../../model/points'
import type { Work } from '../../../work'
import { allowedPairs } from './absolute'
import type { Bracket, RankedPair } from './bracket'
import { allocateColours } from './colours'
import { Completion, type Edge } from './completion'
import type { Constraints } from './constraints'
import { MANY_MOVERS } from './exchange'
import type { DutchInput } from './input'
import { idealNextPairs } from './look-ahead'
import { type DutchPlayer, idsOf, rankedPlayers, scoregroups } from './players'
import { keepBest } from './quality'
import { takeEarliest } from './sequence'
import { type Horizon, type View, viewTo } from './view'

/** Ways to do less work. None changes the answer, and the tests switch each off to show it. */
export interface Shortcuts {
  /** Shorter looks ahead to try, in order, before the whole field. */
  readonly horizons: readonly Exclude<Horizon, 'field'>[]
  /** Judge once for all players whom a criterion cannot tell apart. */
  readonly byKind: boolean
  /** Where an exchange could move more players than this, first rule out those too far from the border. */
  readonly manyMovers: number
}

const ALL_SHORTCUTS: Shortcuts = { horizons: ['bracket', 'next'], byKind: true, manyMovers: MANY_MOVERS }

export interface Candidate {
  readonly pairs: readonly RankedPair[]
  readonly downfloaters: readonly DutchPlayer[]
  /** The pairs of the next bracket that gave C8 its value, where the view reaches that far. */
  readonly nextPairs: readonly Edge[]
}

function chosenIn({ candidates, players, mdpsEnd, bracketEnd, nextEnd }: View, { mdps }: Bracket): Candidate {
  const pairs: RankedPair[] = []
  const downfloaters: DutchPlayer[] = []
  const nextPairs: Edge[] = []
  for (let vertex = 0; vertex < nextEnd; vertex++) {
    if (vertex === mdpsEnd) downfloaters.push(...mdps.slice(mdpsEnd))
    const partner = candidates.mate[vertex]!
    if (partner < vertex) continue
    if (partner < bracketEnd) pairs.push([players[vertex]!, players[partner]!])
    else if (vertex < bracketEnd) downfloaters.push(players[vertex]!)
    if (partner >= bracketEnd && partner < nextEnd) nextPairs.push([players[vertex]!.rank, players[partner]!.rank])
  }
  return { pairs, downfloaters, nextPairs }
}

/** The best of a view's candidates, and of equals the first in the sequence. */
export function* winnerIn(
  view: View,
  bracket: Bracket,
  byeScore: Points | null,
  shortcuts = ALL_SHORTCUTS,
): Work<Candidate> {
  yield* keepBest(view, bracket, byeScore, shortcuts.byKind)
  yield* takeEarliest(view, shortcuts.manyMovers)
  return chosenIn(view, bracket)
}

/**
 * A short horizon allows every true candidate and more. So if its winner turns out to be a true
 * candidate, as good on C8 as it was taken to be, then it is the true winner.
 */
export function* pairBracket(bracket: Bracket, completion: Completion, shortcuts = ALL_SHORTCUTS): Work<Candidate> {
  for (const horizon of [...shortcuts.horizons, 'field' as const]) {
    const view = viewTo(horizon, bracket, completion)
    if (!view) continue
    const chosen = yield* winnerIn(view, bracket, completion.byeScore, shortcuts)
    const nextPairs =
      horizon === 'bracket' ? idealNextPairs(chosen.downfloaters, bracket, completion) : chosen.nextPairs
    const edges = chosen.pairs.map(([higher, lower]): Edge => [higher.rank, lower.rank])
    if (nextPairs && completion.accept(edges, nextPairs)) return chosen
  }
  throw new Error('The best candidate of the whole field does not complete the round')
}

/** C.04.2 3.6. */
const byBoardOrder = ([higherA, lowerA]: RankedPair, [higherB, lowerB]: RankedPair): number =>
  higherB.score - higherA.score || lowerB.score - lowerA.score || higherA.rank - higherB.rank

/** In board order, with White first. */
export const boardsOf = (pairs: readonly RankedPair[], initialColour: Colour): Pairs<PlayerId>['pairs'] =>
  pairs.toSorted(byBoardOrder).map(([higher, lower]) => {
    const { colour } = allocateColours(higher, lower, initialColour)
    return colour === 'white' ? [higher.id, lower.id] : [lower.id, higher.id]
  })

/** The pairing of C.04.3 (2026) in board order, or null when no complete pairing exists. */
export function* pairDutch(
  input: DutchInput,
  constraints: Constraints = {},
  shortcuts: Shortcuts = ALL_SHORTCUTS,
): Work<Pairs<PlayerId> | null> {
  const players = rankedPlayers(input)
  const completion = Completion.of(players, allowedPairs(input, players, constraints), constraints)
  if (!completion) return null

  const groups = scoregroups(players)
  const pairs: RankedPair[] = []
  let mdps: readonly DutchPlayer[] = []
  for (const [index, residents] of groups.entries()) {
    const chosen: Candidate = yield* pairBracket(
      { mdps, residents, next: groups[index + 1] ?? [] },
      completion,
      shortcuts,
    )
    pairs.push(...chosen.pairs)
    mdps = chosen.downfloaters
    yield completion.takeSteps()
    if (constraints.until?.(residents[0]!.score, idsOf(mdps))) break
  }
  return { pairs: boardsOf(pairs, input.initialColour), byes: idsOf(mdps) }
}
