import { z } from 'zod'
import { hasResults, samePairs } from '../boards'
import { accept, defineCommand, refuse } from '../decision'
import { roundNumber } from '../fields'
import { keepingRounds } from '../pairing/unpair'
import { roundOf, withRound } from '../update'
import { pairsSchema } from './edits'
import { pairingOf } from './seating'
import { asBefore, isBeingMade } from './session'

export const discardHandEdit = defineCommand({
  role: 'editor',
  schema: z.object({
    type: z.literal('discard-hand-edit'),
    round: roundNumber,
    /** The round's pairs and pairing-allocated byes, as the sender saw them. */
    expect: pairsSchema.optional(),
  }),
  decide(tournament, { round: number, expect }) {
    const round = roundOf(tournament, number)
    if (!round) return refuse({ code: 'no-such-round', round: number })
    if (!round.handEdit) return refuse({ code: 'no-hand-edit-open', round: number })
    if (expect && !samePairs(expect, pairingOf(round))) return refuse({ code: 'stale' })
    if (hasResults(round)) return refuse({ code: 'too-late-to-discard', round: number })
    // A round with no boards would pass for complete, with everyone absent.
    const restored =
      isBeingMade(round) && number === tournament.rounds.length
        ? keepingRounds(tournament, number - 1)
        : withRound(tournament, asBefore(round, round.handEdit))
    return accept(restored, { kind: 'hand-edit-discarded', round: number })
  },
})
