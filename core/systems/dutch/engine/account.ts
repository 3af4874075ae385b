import { filled } from '../../../matching'
import type { Pairs, PlayerId } from '../../../model'
import type { Points } from '../../../model/points'
import { type Bracket, factsOf, type RankedPair } from './bracket'
import { allocateColours, type ColourRule } from './colours'
import { type BracketFacts, CRITERIA, type Criterion, type CriterionId } from './criteria'
import type { DutchInput } from './input'
import { type DutchPlayer, idsOf, rankedPlayers, scoregroups } from './players'

/** A count is a list of one. Smaller is better; see `compareValues`. */
export type CriterionValue = readonly number[]

/** Every list is in the order of rank, and a pair has its higher-ranked player first. */
export interface BracketAccount {
  readonly score: Points
  readonly residents: readonly PlayerId[]
  readonly mdps: readonly PlayerId[]
  readonly pairs: readonly (readonly [PlayerId, PlayerId])[]
  readonly downfloaters: readonly PlayerId[]
  readonly values: Readonly<Record<CriterionId, CriterionValue>>
}

export interface BoardAccount {
  readonly white: PlayerId
  readonly black: PlayerId
  readonly colourRule: ColourRule
}

export interface Account {
  /** The value of C5; null in an even field. */
  readonly byeScore: Points | null
  readonly brackets: readonly BracketAccount[]
  /** In the order of the answer's pairs. */
  readonly boards: readonly BoardAccount[]
}

/** A candidate, with the downfloaters that the next bracket leaves after it. */
export interface Outcome {
  readonly pairs: readonly RankedPair[]
  readonly downfloaters: readonly DutchPlayer[]
  readonly nextDownfloaters: readonly DutchPlayer[]
}

/** Negative when `a` is better: the first smaller element wins, and so does a list that runs out first. */
export function compareValues(a: CriterionValue, b: CriterionValue): number {
  for (let index = 0; index < Math.min(a.length, b.length); index++) {
    if (a[index] !== b[index]) return a[index]! - b[index]!
  }
  return a.length - b.length
}

function valueOn(criterion: Criterion, outcome: Outcome, facts: BracketFacts): CriterionValue {
  let count = 0
  const listed: number[] = []
  const note = (player: DutchPlayer, faults: number): void => {
    count += faults
    if (faults > 0) listed.push(criterion.measure === 'differences' ? player.score - facts.score : player.score)
  }
  if (criterion.applies?.(facts) === false) return criterion.measure === 'count' ? [0] : []
  if (criterion.judges === 'pairs') {
    for (const pair of outcome.pairs) note(pair[0], criterion.faults(pair[0], pair[1], facts))
  } else {
    const floaters = criterion.judges === 'downfloaters' ? outcome.downfloaters : outcome.nextDownfloaters
    for (const player of floaters) note(player, criterion.faults(player, facts))
  }
  return criterion.measure === 'count' ? [count] : listed
}

/** One candidate's value on every criterion. */
export function valuesIn(bracket: Bracket, outcome: Outcome, byeScore: Points | null): BracketAccount['values'] {
  const facts = factsOf(bracket, outcome.downfloaters.length, byeScore)
  const values = {} as Record<CriterionId, CriterionValue>
  for (const criterion of CRITERIA) values[criterion.id] = valueOn(criterion, outcome, facts)
  return values
}

/**
 * Scores an answer of the engine on the table of criteria, bracket by bracket, with no search: a
 * pair belongs to the bracket of its lower player, and C8 is what the next bracket then achieved.
 */
export function accountOf(input: DutchInput, answer: Pairs<PlayerId>): Account {
  const players = rankedPlayers(input)
  const byId = new Map<PlayerId, DutchPlayer>()
  for (const player of players) byId.set(player.id, player)
  const opponents = filled<DutchPlayer | null>(players.length, null)
  const boards = answer.pairs.map(([white, black]): BoardAccount => {
    const a = byId.get(white)!
    const b = byId.get(black)!
    opponents[a.rank] = b
    opponents[b.rank] = a
    const { rule } =
      a.rank < b.rank ? allocateColours(a, b, input.initialColour) : allocateColours(b, a, input.initialColour)
    return { white, black, colourRule: rule }
  })
  const byeScore = answer.byes[0] ? byId.get(answer.byes[0])!.score : null
  const leftBy = (mdps: readonly DutchPlayer[], residents: readonly DutchPlayer[]): DutchPlayer[] =>
    mdps.concat(residents).filter(({ rank }) => (opponents[rank]?.score ?? -Infinity) < residents[0]!.score)

  const groups = scoregroups(players)
  let mdps: readonly DutchPlayer[] = []
  let downfloaters = groups[0] ? leftBy([], groups[0]) : []
  const brackets = groups.map((residents, index): BracketAccount => {
    const { score } = residents[0]!
    const next = groups[index + 1] ?? []
    const pairs: RankedPair[] = []
    for (const player of mdps.concat(residents)) {
      const opponent = opponents[player.rank]
      if (opponent?.score === score && opponent.rank > player.rank) pairs.push([player, opponent])
    }
    const outcome = { pairs, downfloaters, nextDownfloaters: next.length > 0 ? leftBy(downfloaters, next) : [] }
    const account = {
      score,
      residents: idsOf(residents),
      mdps: idsOf(mdps),
      pairs: pairs.map((pair) => [pair[0].id, pair[1].id] as const),
      downfloaters: idsOf(downfloaters),
      values: valuesIn({ mdps, residents, next }, outcome, byeScore),
    }
    mdps = downfloaters
    downfloaters = outcome.nextDownfloaters
    return account
  })
  return { byeScore, brackets, boards }
}
