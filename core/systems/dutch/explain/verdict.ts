import type { Points } from '../../../model/points'
import { type CriterionValue, compareValues, type Outcome, valuesIn } from '../engine/account'
import type { RankedPair } from '../engine/bracket'
import { compareByeClaims } from '../engine/bye'
import { CRITERIA, type CriterionId } from '../engine/criteria'
import type { DutchPlayer } from '../engine/players'
import type { Obstacle } from './obstacles'
import { compareInOrder, type OrderStep } from './order'
import { type Candidate, membersOf, type PairedBracket, type Study } from './study'
import type { Trial } from './trial'

/** A criterion on which the real round and an alternative differ, with the value of each. */
export interface CriterionDifference {
  readonly criterion: CriterionId | 'C5'
  readonly real: CriterionValue
  readonly other: CriterionValue
}

/**
 * Why an alternative lost. `score` names the bracket that decided, and the first of the `costs` is decisive.
 * It is `better` only where the engine did not choose the boards, or where the question is put without its wishes.
 */
export type Verdict =
  | { readonly kind: 'impossible'; readonly obstacle: Obstacle }
  | { readonly kind: 'bye-preference'; readonly better: boolean }
  | {
      readonly kind: 'criterion'
      readonly score: Points
      readonly costs: readonly [CriterionDifference, ...CriterionDifference[]]
      readonly better: boolean
    }
  | { readonly kind: 'order'; readonly score: Points; readonly order: OrderStep; readonly better: boolean }

export const isBetter = (verdict: Verdict): boolean => verdict.kind !== 'impossible' && verdict.better

export const leftOver = (
  trial: Pick<Trial, 'opponentOf'>,
  players: readonly DutchPlayer[],
  score: Points,
): DutchPlayer[] => players.filter((player) => (trial.opponentOf(player)?.score ?? -Infinity) < score)

/** How the trial pairs a bracket. Its moved-down players must be the same as in the real round. */
export function candidateIn(trial: Trial, bracket: PairedBracket): Candidate {
  const members = membersOf(bracket)
  const pairs: RankedPair[] = []
  for (const player of members) {
    const opponent = trial.opponentOf(player)
    if (opponent?.score === bracket.score && opponent.rank > player.rank) pairs.push([player, opponent])
  }
  return { pairs, downfloaters: leftOver(trial, members, bracket.score) }
}

/** Adds to a candidate of the trial the players whom the next bracket then leaves over, for C8. */
export function outcomeOf(trial: Trial, { next }: PairedBracket, candidate: Candidate): Outcome {
  const nextDownfloaters = next[0] ? leftOver(trial, candidate.downfloaters.concat(next), next[0].score) : []
  return { ...candidate, nextDownfloaters }
}

/** The highest bracket in which the trial goes another way. A pair belongs to the bracket of its lower player. */
export function firstBracketChanged(study: Study, trial: Trial): PairedBracket {
  const real = (player: DutchPlayer): Points => Math.min(player.score, study.opponentOf(player)?.score ?? -Infinity)
  let highest = -Infinity
  for (const pair of trial.pairs) highest = Math.max(highest, pair[1].score, real(pair[0]), real(pair[1]))
  return study.bracketOn(highest)
}

/** Compares the two takers of the bye on C5. A preference that they must get it goes before C5, any other after it. */
function byeVerdict(real: DutchPlayer | null, other: DutchPlayer | null, score: Points): Verdict | null {
  const order = real && other ? compareByeClaims(other, real) : 0
  if (!real || !other || order === 0) return null
  const better = order < 0
  const byPreference = real.score === other.score || (real.byeWish === 'must') !== (other.byeWish === 'must')
  if (byPreference) return { kind: 'bye-preference', better }
  return { kind: 'criterion', score, better, costs: [{ criterion: 'C5', real: [real.score], other: [other.score] }] }
}

/** Weighs the trial against the real round as C.04.3 3.8 does, in the first bracket where they differ. */
export function verdictOn(study: Study, trial: Trial, bracket: PairedBracket, outcome: Outcome): Verdict {
  const { score } = bracket
  const onBye = byeVerdict(study.bye, trial.bye, score)
  if (onBye) return onBye

  const values = valuesIn(bracket, outcome, trial.bye?.score ?? null)
  const [first, ...others] = CRITERIA.filter(({ id }) => compareValues(values[id], bracket.values[id]) !== 0).map(
    ({ id }): CriterionDifference => ({ criterion: id, real: bracket.values[id], other: values[id] }),
  )
  if (first) {
    return { kind: 'criterion', score, costs: [first, ...others], better: compareValues(first.other, first.real) < 0 }
  }
  const { step, reversed } = compareInOrder(bracket, bracket, outcome)
  return { kind: 'order', score, order: step, better: reversed }
}
