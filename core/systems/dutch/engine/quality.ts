import { bitsBetween, bitsOf, type Cost } from '../../../matching'
import type { Points } from '../../../model/points'
import type { Work } from '../../../work'
import { type Bracket, factsOf } from './bracket'
import { type BracketFacts, CRITERIA, type Criterion, type FloaterCriterion, type PairCriterion } from './criteria'
import type { DutchPlayer } from './players'
import type { View } from './view'

/** A criterion that compares lists of scores is judged one score at a time, and this is that score. Null for a plain count. */
type Level = Points | null

const isOn = (level: Level, player: DutchPlayer): boolean => level === null || player.score === level

/** Null when all candidates have the same faults. A player who floats in every candidate makes no difference, and is left out. */
function floaterCost(criterion: FloaterCriterion, level: Level, view: View, facts: BracketFacts): Cost | null {
  const end = criterion.judges === 'downfloaters' ? view.bracketEnd : view.nextEnd
  if (end === view.size) return null
  const above = bitsBetween(view.size, 0, end)
  const faults: number[] = []
  for (let vertex = 0; vertex < end; vertex++) {
    const player = view.players[vertex]!
    const count = isOn(level, player) ? criterion.faults(player, facts) : 0
    faults.push(count > 0 && view.candidates.mayPair(vertex, above) ? count : 0)
  }
  if (faults.every((count) => count === 0)) return null
  return {
    kindOf: (vertex) => (vertex < end ? faults[vertex]! + 1 : 0),
    of: (a, b) => (a < end && b >= end ? faults[a]! : 0),
  }
}

/** Null when no MDP on this level can be paired. */
function pairCost(criterion: PairCriterion, level: Level, view: View, facts: BracketFacts): Cost | null {
  const { players, bracketEnd } = view
  if (level !== null) {
    const bracket = bitsBetween(view.size, 0, bracketEnd)
    if (!players.some((player, mdp) => isOn(level, player) && view.candidates.mayPair(mdp, bracket))) return null
  }
  return {
    kindOf(vertex) {
      if (vertex >= bracketEnd) return 0
      return 2 * criterion.trait(players[vertex]!, facts) + (isOn(level, players[vertex]!) ? 1 : 2)
    },
    of: (a, b) => (b < bracketEnd && isOn(level, players[a]!) ? criterion.faults(players[a]!, players[b]!, facts) : 0),
  }
}

/** Judging each two kinds of player is slow with more groups than this. */
const FEW_GROUPS = 32

/** Many small groups can nearly always be kept apart without any fault. Tries that, and says whether it was done. */
function* keptApart(
  groups: NonNullable<PairCriterion['groups']>,
  { players, bracketEnd, size, candidates }: View,
): Work<boolean> {
  const members = new Map<number, number[]>()
  for (let vertex = 0; vertex < bracketEnd; vertex++) {
    for (const group of groups(players[vertex]!)) {
      const vertices = members.get(group) ?? []
      vertices.push(vertex)
      members.set(group, vertices)
    }
  }
  if (members.size <= FEW_GROUPS) return false
  const together = [...members.values()].filter((vertices) => vertices.length > 1)
  return yield* candidates.avoid(together.map((vertices) => bitsOf(size, vertices)))
}

/**
 * A list sorted from high to low is smallest when it has the fewest of the highest score, then of the next, and so on.
 * The lowest score need not be judged: an earlier criterion has fixed the list's length, so its number follows.
 */
function levelsOf(criterion: Criterion, { mdps, residents }: Bracket): Level[] {
  if (criterion.measure === 'count') return [null]
  const scores = [...new Set(mdps.map(({ score }) => score))]
  return criterion.judges === 'next-downfloaters' ? [...scores, residents[0]!.score] : scores
}

function countDownfloaters({ candidates, bracketEnd }: View): number {
  let count = 0
  for (let vertex = 0; vertex < bracketEnd; vertex++) if (candidates.mate[vertex]! >= bracketEnd) count++
  return count
}

/**
 * Whether a criterion can be skipped. A view of the bracket alone is built with the fewest downfloaters (C6), and its C8
 * is checked afterwards. If everybody floats there is only one candidate, and if nobody does, all have the same next bracket.
 */
function isSettledOtherwise(criterion: Criterion, view: View, downfloaters: number): boolean {
  if (criterion.id === 'C6') return view.horizon === 'bracket'
  if (downfloaters === view.bracketEnd) return true
  return criterion.judges === 'next-downfloaters' && (view.horizon === 'bracket' || downfloaters === 0)
}

/** Narrows the candidates to the best on each criterion in turn (C.04.3 3.8). */
export function* keepBest(
  view: View,
  bracket: Bracket,
  byeScore: Points | null,
  byKind: boolean,
  criteria = CRITERIA,
): Work<void> {
  let downfloaters = countDownfloaters(view)
  let facts = factsOf(bracket, downfloaters, byeScore)
  for (const criterion of criteria) {
    if (isSettledOtherwise(criterion, view, downfloaters) || criterion.applies?.(facts) === false) continue
    if (byKind && criterion.judges === 'pairs' && criterion.groups && (yield* keptApart(criterion.groups, view)))
      continue
    for (const level of levelsOf(criterion, bracket)) {
      const cost =
        criterion.judges === 'pairs'
          ? pairCost(criterion, level, view, facts)
          : floaterCost(criterion, level, view, facts)
      if (cost) yield* view.candidates.minimise(byKind ? cost : { of: cost.of })
    }
    if (criterion.id !== 'C6') continue
    downfloaters = countDownfloaters(view)
    facts = factsOf(bracket, downfloaters, byeScore)
  }
}
