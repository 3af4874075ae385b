import type { Tournament } from '../../model'
import { systemOf } from '../../systems'
import { playersToPair } from '../../tournament/attendance'
import { byePreferencesCount, byeWishesOf } from '../../tournament/bye-wishes'
import {
  type Accepted,
  awaitPairing,
  type Context,
  type Decision,
  type Pending,
  type Refused,
} from '../../tournament/decision'
import { withColourDrawn } from '../../tournament/lots'
import { withEmptyRound, withSecondLeg } from '../hand-edits/by-hand'
import type { PairingOptions } from '../pairing/pair-round'

/** The pairing in which nobody refuses the bye, if that is another than the one asked for. */
function withoutRefusedByes(tournament: Tournament, options: PairingOptions, context: Context): Pending | undefined {
  const { round, overrideByePreferences = [] } = options
  if (!byePreferencesCount(tournament.settings)) return undefined
  const players = playersToPair(tournament, round)
  const wishes = byeWishesOf(players, round)
  const refusing = players.map(({ id }) => id).filter((id) => wishes[id] === 'never')
  if (refusing.every((id) => overrideByePreferences.includes(id))) return undefined
  const choices = { overrideByePreferences: [...overrideByePreferences, ...refusing] }
  const decision = systemOf(tournament.settings).pair(tournament, context, choices)
  return decision.status === 'pending' ? decision : undefined
}

function withEmptyRounds(tournament: Tournament, context: Context): Accepted | undefined {
  const empty = systemOf(tournament.settings).emptyRound?.(withColourDrawn(tournament, context.seed))
  if (!empty) return undefined
  const opened = withEmptyRound(empty, undefined, context)
  const first = opened.tournament.rounds.at(-1)
  return first && { ...opened, tournament: withSecondLeg(opened.tournament, first), warnings: [] }
}

/**
 * Pairs the next round without asking anything, since it is already on the wall. Bye preferences give way where they
 * leave no pairing, and with no legal pairing at all the round starts empty, as for pairing by hand.
 */
export function pairRegardless(tournament: Tournament, options: PairingOptions, context: Context): Decision {
  const asked = systemOf(tournament.settings).pair(tournament, context, options)
  if (asked.status !== 'pending') return asked
  // A decision waits for one task, so both attempts go into it.
  const lenient = withoutRefusedByes(tournament, options, context)
  const { inputs } = asked.task
  const task = { ...asked.task, inputs: [...inputs, ...(lenient?.task.inputs ?? [])] }
  return awaitPairing(
    task,
    (answer): Accepted | Refused => {
      const first = asked.resume(answer.slice(0, inputs.length))
      const paired = first.status === 'refused' && lenient ? lenient.resume(answer.slice(inputs.length)) : first
      return paired.status === 'accepted' ? paired : (withEmptyRounds(tournament, context) ?? paired)
    },
    asked.warnings,
  )
}
