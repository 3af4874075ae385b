import { z } from 'zod'
import type { LogEntry } from '../../facts/log'
import type { Round, Tournament } from '../../model'
import { reason, roundNumber } from '../../model/fields'
import { samePairs } from '../../tournament/boards'
import { type Accepted, accept, awaitPairing, type Context, defineCommand, refuse } from '../../tournament/decision'
import { isBeingMade, withReason } from '../../tournament/edit-session'
import type { PairingAnswer } from '../../tournament/pairing-task'
import { pairingOf } from '../../tournament/seating'
import { roundOf, withRound } from '../../tournament/update'
import { recordArrivals } from './arrivals'
import { withSecondLeg } from './by-hand'
import { pairsSchema } from './edits'
import { namedPairs } from './names'
import { planReview, type Review } from './review'

function logEntry(tournament: Tournament, { settled, verdict, difference }: Review, why: string): LogEntry {
  const facts = { round: settled.number, reason: why }
  if (!difference) return { kind: 'hand-edit-finished', ...facts, unchanged: verdict === 'unchanged' }
  const { checked, expected, actual } = difference
  return {
    kind: 'alteration-recorded',
    ...facts,
    checked,
    expected: expected && namedPairs(tournament, expected),
    actual: namedPairs(tournament, actual),
  }
}

/** Ends a round's hand edit as its review says. */
export function recordReview(
  tournament: Tournament,
  review: Review,
  why: string | undefined,
  context: Context,
): Accepted {
  const { settled, verdict, difference, warnings } = review
  const alteration = difference && { ...difference, at: context.now, by: context.actor }
  const finished: Round = {
    ...withReason(settled, why, context),
    handEdit: null,
    alteration: verdict === 'unchanged' ? settled.alteration : alteration,
  }
  const attended = recordArrivals(tournament, settled)
  const next = withRound(attended.tournament, finished)
  const whole = isBeingMade(settled) ? withSecondLeg(next, finished) : next
  return accept(whole, [logEntry(tournament, review, why ?? ''), ...attended.log], { warnings })
}

export const finishHandEdit = defineCommand({
  role: 'editor',
  schema: z.object({
    type: z.literal('finish-hand-edit'),
    round: roundNumber,
    /** The round's pairs and pairing-allocated byes, as the sender saw them. */
    expect: pairsSchema.optional(),
    reason,
  }),
  decide(tournament, command, context) {
    const round = roundOf(tournament, command.round)
    if (!round) return refuse({ code: 'no-such-round', round: command.round })
    if (command.expect && !samePairs(command.expect, pairingOf(round))) return refuse({ code: 'stale' })
    const plan = planReview(tournament, round)
    if (!plan.ok) return refuse(plan.error)
    const { task, review } = plan.value
    const conclude = (answer: PairingAnswer): Accepted =>
      recordReview(tournament, review(answer), command.reason, context)
    return task ? awaitPairing(task, conclude) : conclude([])
  },
})
