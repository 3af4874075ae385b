import { z } from 'zod'
import type { Refusal } from '../../facts/refusals'
import type { Tournament } from '../../model'
import { playerId, roundNumber } from '../../model/fields'
import { MAX_PLAYERS } from '../../model/limits'
import { pairingBlockers, systemOf } from '../../systems'
import { whyNotNext } from '../../systems/contract/blockers'
import { compareAnnouncement } from '../../tournament/announcements'
import { isBlank, PLAIN_POSTPONEMENT } from '../../tournament/boards'
import {
  type Accepted,
  accept,
  andThen,
  type Context,
  type Decision,
  defineCommand,
  following,
  type Refused,
  refuse,
} from '../../tournament/decision'
import { legsOf } from '../../tournament/legs'
import { withRound } from '../../tournament/update'
import { allowsPostponing } from '../results/postponed'
import { provisionalScores } from './notices'
import { publishByRule } from './publishing'

/** A round to pair, and the arbiter's `PairingChoices`. */
export const pairingOptions = z.object({
  round: roundNumber,
  numbers: z.enum(['renumber', 'keep']).optional(),
  overrideByePreferences: z.array(playerId).max(MAX_PLAYERS).optional(),
})

export type PairingOptions = z.output<typeof pairingOptions>

/** Everything that stands in the way of pairing this round. */
export function blockersOf(tournament: Tournament, round: number): Refusal[] {
  const outOfOrder = whyNotNext(tournament, round)
  return outOfOrder ? [outOfOrder] : pairingBlockers(tournament)
}

/** All that is checked and settled before the system pairs the next round. */
export function prepareNextRound(tournament: Tournament, options: PairingOptions): Accepted | Refused {
  const [blocker] = blockersOf(tournament, options.round)
  if (blocker) return refuse(blocker)
  const settled = systemOf(tournament.settings).prepare?.(tournament, options) ?? accept(tournament, [])
  if (settled.status === 'refused') return settled
  return { ...settled, restorePoint: true, warnings: [...settled.warnings, ...provisionalScores(tournament)] }
}

export function pairNextRound(tournament: Tournament, options: PairingOptions, context: Context): Decision {
  const start = prepareNextRound(tournament, options)
  if (start.status === 'refused') return start
  const paired = following(start, systemOf(tournament.settings).pair(start.tournament, context, options))
  return andThen(paired, (after) => compareAnnouncement(after, options.round))
}

/** Records the blanks of the last pairing as postponed. */
export function postponeBlanks(before: Tournament): Accepted | Refused {
  if (!allowsPostponing(before.settings)) return refuse({ code: 'postponing-is-off' })
  return before.rounds.slice(-legsOf(before.settings)).reduce(
    (done, round) => {
      const blanks = round.boards.filter((board) => isBlank(board) && board.white && board.black)
      if (blanks.length === 0) return done
      const boards = round.boards.map((board) =>
        blanks.includes(board) ? { ...board, postponed: PLAIN_POSTPONEMENT } : board,
      )
      const facts = { round: round.number, boards: blanks.map(({ number }) => number) }
      return accept(
        withRound(done.tournament, { ...round, boards }),
        [...done.log, { kind: 'blanks-postponed', ...facts }],
        {
          warnings: [...done.warnings, { code: 'blanks-become-postponed', ...facts }],
        },
      )
    },
    accept(before, []),
  )
}

export const pairRound = defineCommand({
  role: 'editor',
  schema: pairingOptions.extend({ type: z.literal('pair-round'), postponeBlanks: z.boolean().optional() }),
  decide(tournament, command, context) {
    const start = command.postponeBlanks ? postponeBlanks(tournament) : accept(tournament, [])
    if (start.status === 'refused') return start
    const paired = following(start, pairNextRound(start.tournament, command, context))
    return andThen(paired, (after) => publishByRule(after, command.round))
  },
})
