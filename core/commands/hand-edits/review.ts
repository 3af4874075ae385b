import type { Refusal } from '../../facts/refusals'
import type { Warning } from '../../facts/warnings'
import type { Alteration, Pairs, Round, Tournament } from '../../model'
import { fail, type Outcome, ok } from '../../outcome'
import { pairsOf, samePairs } from '../../tournament/boards'
import { isBeingMade } from '../../tournament/edit-session'
import type { PairingAnswer, PairingTask } from '../../tournament/pairing-task'
import { halfEmptyBoards, pairingOf } from '../../tournament/seating'
import { withRound } from '../../tournament/update'
import { judgeOf } from './judges'
import { namedPairs } from './names'

/** What finishing the open hand edit would put on record. */
export interface Review {
  readonly settled: Round
  readonly verdict: 'unchanged' | 'agrees' | 'differs'
  /** The whole pairing that the round was compared with; null if there is no legal one. */
  readonly reference: Pairs | null
  readonly difference: Pick<Alteration, 'checked' | 'expected' | 'actual'> | null
  readonly warnings: readonly Warning[]
}

/** A review that needs the engine names its task, and is made from the answer. */
export interface ReviewPlan {
  readonly task: PairingTask | null
  review(answer: PairingAnswer): Review
}

function without(all: Pairs, other: Pairs): Pairs {
  const shared = new Set([...other.pairs.map(String), ...other.byes])
  return {
    pairs: all.pairs.filter((pair) => !shared.has(String(pair))),
    byes: all.byes.filter((id) => !shared.has(id)),
  }
}

/** With no engine to judge, the yardstick is the round as it was before anyone changed it. */
function beforeAnyEdit(before: Pairs, earlier: Alteration | null): Pairs {
  if (!earlier) return before
  const kept = without(before, earlier.actual)
  const { pairs, byes } = earlier.expected ?? { pairs: [], byes: [] }
  return { pairs: [...pairs, ...kept.pairs], byes: [...byes, ...kept.byes] }
}

function compare(tournament: Tournament, settled: Round, reference: Pairs | null, checked: boolean): Review {
  const judge = judgeOf(tournament.settings)
  const pairs = (judge.pairsOf ?? pairingOf)(settled)
  if (samePairs(pairs, reference)) return { settled, verdict: 'agrees', reference, difference: null, warnings: [] }
  const expected = reference && without(reference, pairs)
  const actual = reference ? without(pairs, reference) : pairs
  const warnings = [
    ...judge.breaches(tournament, settled, pairsOf(settled)),
    ...(judge.objections?.(tournament, settled) ?? []),
  ]
  if (checked) {
    warnings.push({
      code: 'records-alteration',
      round: settled.number,
      expected: expected && namedPairs(tournament, expected),
      actual: namedPairs(tournament, actual),
    })
  }
  return { settled, verdict: 'differs', reference, difference: { checked, expected, actual }, warnings }
}

const unchanged = (settled: Round, reference: Pairs): Review => ({
  settled,
  verdict: 'unchanged',
  reference,
  difference: null,
  warnings: [],
})

/** Holds an edited round against the pairing that it was first given, without asking the engine again. */
export function reviewAgainstFirstPairing(tournament: Tournament, round: Round): Review {
  const { alteration, handEdit, origin } = round
  const judge = judgeOf(tournament.settings)
  const pairsIn = judge.pairsOf ?? pairingOf
  const settled = judge.settle?.(tournament, round) ?? round
  const before = pairsIn({ ...round, ...handEdit?.before })
  if (samePairs(before, pairsIn(settled))) return unchanged(settled, before)
  const hadNoLegalPairing = isBeingMade(round) || alteration?.expected === null
  const reference = hadNoLegalPairing ? null : beforeAnyEdit(before, alteration)
  return compare(withRound(tournament, settled), settled, reference, alteration?.checked ?? origin !== 'import')
}

const known = (review: Review): Outcome<ReviewPlan, never> => ok({ task: null, review: () => review })

export function planReview(tournament: Tournament, round: Round): Outcome<ReviewPlan, Refusal> {
  if (!round.handEdit) return fail({ code: 'no-hand-edit-open', round: round.number })
  const boards = halfEmptyBoards(round).map(({ number }) => number)
  if (boards.length > 0) return fail({ code: 'seats-are-vacant', boards })
  if (pairingOf(round).pairs.length === 0) return fail({ code: 'round-needs-a-board' })

  const judge = judgeOf(tournament.settings)
  const settled = judge.settle?.(tournament, round) ?? round
  const edited = withRound(tournament, settled)
  const before = pairingOf(round.handEdit.before)
  if (samePairs(before, pairingOf(round))) return known(unchanged(settled, before))
  const reference = judge.reference?.(edited, settled)
  if (!reference) return known(compare(edited, settled, beforeAnyEdit(before, round.alteration), false))
  if ('pairs' in reference) return known(compare(edited, settled, reference, true))
  return ok({ task: reference, review: ([answer]) => compare(edited, settled, answer ?? null, true) })
}
