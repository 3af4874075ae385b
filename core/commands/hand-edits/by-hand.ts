import { z } from 'zod'
import type { Board, Round, Tournament } from '../../model'
import { newRound } from '../../model/defaults'
import { reason, roundNumber } from '../../model/fields'
import { systemOf } from '../../systems'
import type { EmptyRound } from '../../systems/contract/system'
import { traitsOf } from '../../systems/traits'
import { byesFor } from '../../tournament/attendance'
import { pairedPlayers } from '../../tournament/boards'
import { type Accepted, accept, awaitPairing, type Context, defineCommand, refuse } from '../../tournament/decision'
import { withReason, withSession } from '../../tournament/edit-session'
import { withColourDrawn } from '../../tournament/lots'
import { blockersOf } from '../pairing/pair-round'

export function withEmptyRound(
  { tournament, task, parts }: EmptyRound,
  why: string | undefined,
  context: Context,
): Accepted {
  const { round: number, system } = task
  const { firstBoard } = tournament.settings
  const empty = newRound({ ...parts, number, system, firstBoard, origin: 'hand', pairedAt: context.now })
  const round = withReason(withSession(empty, context), why, context)
  return accept(
    { ...tournament, rounds: [...tournament.rounds, round] },
    { kind: 'round-opened-by-hand', round: number, reason: why ?? '' },
    { restorePoint: true, warnings: [{ code: 'makes-round-by-hand', round: number }] },
  )
}

/** Only for a round that the engine cannot pair, so the engine tries first. */
export const openRoundByHand = defineCommand({
  role: 'editor',
  schema: z.object({ type: z.literal('open-round-by-hand'), round: roundNumber, reason }),
  decide(before, { round, ...command }, context) {
    const { emptyRound } = systemOf(before.settings)
    const needless = refuse({ code: 'legal-pairing-exists', round })
    if (!emptyRound) return needless
    const [blocker] = blockersOf(before, round)
    if (blocker) return refuse(blocker)
    const start = emptyRound(withColourDrawn(before, context.seed))
    return awaitPairing(start.task, (answer) =>
      answer.includes(null) ? withEmptyRound(start, command.reason, context) : needless,
    )
  },
})

const reversed = ({ number, white, black, category }: Board): Board => ({
  number,
  white: black,
  black: white,
  result: null,
  ...(category && { category }),
})

/** In match format, finishing a first leg that was made by hand makes the second. */
export function withSecondLeg(tournament: Tournament, first: Round): Tournament {
  if (!tournament.settings.matchFormat || tournament.rounds.length % 2 === 0) return tournament
  const number = first.number + 1
  const paired = new Set(pairedPlayers(first))
  const asked = new Map(byesFor(tournament, number, traitsOf(first)).map((bye) => [bye.player, bye]))
  const second = newRound({
    number,
    system: first.system,
    firstBoard: first.firstBoard,
    origin: 'hand',
    pairedAt: first.pairedAt,
    boards: first.boards.filter(({ white, black }) => white && black).map(reversed),
    byes: first.byes.map((bye) => (paired.has(bye.player) ? bye : (asked.get(bye.player) ?? bye))),
    virtualPoints: first.virtualPoints,
  })
  return { ...tournament, rounds: [...tournament.rounds, second] }
}
