import { z } from 'zod'
import type { PairingAnswer } from '../../pairing/task'
import type { LogEntry } from '../../text'
import { pairedPlayers, pairsOf, samePairs } from '../boards'
import { type Accepted, accept, awaitPairing, type Context, defineCommand, refuse } from '../decision'
import { reason, roundNumber } from '../fields'
import type { Player, Round, Tournament } from '../model'
import { roundOf, withRound } from '../update'
import { withSecondLeg } from './by-hand'
import { pairsSchema } from './edits'
import { namedPairs } from './names'
import { planReview, type Review } from './review'
import { isBeingMade, withReason } from './session'

/** Someone who turned up after all entered no later than this round, and is no longer down as absent from it. */
function withAttendance(tournament: Tournament, round: Round): Tournament {
  const wasPaired = new Set(round.handEdit && pairedPlayers(round.handEdit.before))
  const arrived = new Set(pairedPlayers(round).filter((id) => !wasPaired.has(id)))
  const present = (player: Player): Player => ({
    ...player,
    firstRound: Math.min(player.firstRound, round.number),
    absences: player.absences.filter((absence) => absence.round !== round.number),
  })
  if (arrived.size === 0) return tournament
  return { ...tournament, players: tournament.players.map((one) => (arrived.has(one.id) ? present(one) : one)) }
}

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

function record(tournament: Tournament, review: Review, why: string | undefined, context: Context): Accepted {
  const { settled, verdict, difference, warnings } = review
  const alteration = difference && { ...difference, at: context.now, by: context.actor }
  const finished: Round = {
    ...withReason(settled, why, context),
    handEdit: null,
    alteration: verdict === 'unchanged' ? settled.alteration : alteration,
  }
  const next = withRound(withAttendance(tournament, settled), finished)
  const whole = isBeingMade(settled) ? withSecondLeg(next, finished) : next
  return accept(whole, logEntry(tournament, review, why ?? ''), { warnings })
}

export const finishHandEdit = defineCommand({
  role: 'editor',
  schema: z.object({
    type: z.literal('finish-hand-edit'),
    round: roundNumber,
    /** The round's boards and pairing-allocated byes, as the sender saw them. */
    expect: pairsSchema.optional(),
    reason,
  }),
  decide(tournament, command, context) {
    const round = roundOf(tournament, command.round)
    if (!round) return refuse({ code: 'no-such-round', round: command.round })
    if (command.expect && !samePairs(command.expect, pairsOf(round))) return refuse({ code: 'stale' })
    const plan = planReview(tournament, round)
    if (!plan.ok) return refuse(plan.error)
    const { task, review } = plan.value
    const conclude = (answer: PairingAnswer): Accepted => record(tournament, review(answer), command.reason, context)
    return task ? awaitPairing(task, conclude) : conclude([])
  },
})
