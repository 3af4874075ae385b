import { z } from 'zod'
import type { Settings } from '../../model'
import { newRound } from '../../model/defaults'
import { reason, roundNumber } from '../../model/fields'
import { accept, defineCommand, refuse } from '../../tournament/decision'
import { withReason, withSession } from '../../tournament/edit-session'
import { inPairingOrder } from '../../tournament/numbers'
import { remainingTableRounds } from '../berger/remaining'
import { blockersUnder, whyNotNext } from '../contract/blockers'
import { prepared } from './prepare'
import { roundRobinTraits } from './traits'

export const canPairByHand = ({ system, pairByCategory, matchFormat }: Settings): boolean =>
  system === 'round-robin' && !pairByCategory && !matchFormat

/** Opens the next round with no boards and everyone free. Hand edits fill it, and finishing them judges it. */
export const openTableRound = defineCommand({
  role: 'editor',
  schema: z.object({ type: z.literal('open-round-robin-round'), round: roundNumber, reason }),
  decide(before, command, context) {
    if (!canPairByHand(before.settings)) return refuse({ code: 'by-hand-needs-one-table' })
    const blocked = whyNotNext(before, command.round) ?? blockersUnder(roundRobinTraits, before)[0]
    if (blocked) return refuse(blocked)
    const ready = prepared(before)
    if (!ready.ok) return refuse(ready.error)
    const { tournament, warnings, log } = ready.value
    const empty = newRound({
      number: command.round,
      system: 'round-robin',
      firstBoard: tournament.settings.firstBoard,
      origin: 'hand',
      pairedAt: context.now,
      byes: inPairingOrder(tournament).map(({ id }) => ({ player: id, kind: 'rest' })),
      tableRound: remainingTableRounds(tournament.rounds, tournament.settings.roundCount)[0] ?? command.round,
    })
    const round = withReason(withSession(empty, context), command.reason, context)
    return accept(
      { ...tournament, rounds: [...tournament.rounds, round] },
      [...log, { kind: 'round-robin-round-opened', round: round.number, reason: command.reason ?? '' }],
      { restorePoint: true, warnings },
    )
  },
})
