import { z } from 'zod'
import type { Refusal } from '../../facts/refusals'
import type { Tournament } from '../../model'
import { hasFixedSchedule } from '../../systems/traits'
import { hasResults } from '../../tournament/boards'
import { accept, defineCommand, refuse } from '../../tournament/decision'
import { isSentForRating } from '../../tournament/sent'
import { keepingRounds } from '../pairing/unpair'

export function whyNotUnpairSchedule(tournament: Tournament): Refusal | null {
  if (!hasFixedSchedule(tournament.settings)) return { code: 'not-a-round-robin' }
  if (tournament.rounds.length === 0) return { code: 'no-such-round', round: 1 }
  const begun = tournament.rounds.find(
    (round) =>
      hasResults(round) || hasResults(round.handEdit?.before ?? round) || isSentForRating(tournament, round.number),
  )
  return begun ? { code: 'schedule-has-results', round: begun.number } : null
}

/** The starting numbers stay, so pairing again gives the same schedule. */
export const unpairSchedule = defineCommand({
  role: 'editor',
  schema: z.object({ type: z.literal('unpair-schedule') }),
  decide(tournament) {
    const refusal = whyNotUnpairSchedule(tournament)
    if (refusal) return refuse(refusal)
    const count = tournament.rounds.length
    const published = tournament.rounds.some(({ publication }) => publication !== 'draft')
    return accept(
      keepingRounds(tournament, 0),
      { kind: 'schedule-unpaired', count },
      { restorePoint: true, warnings: [{ code: 'unpairs-the-schedule', count, published }] },
    )
  },
})
