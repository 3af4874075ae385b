import { z } from 'zod'
import { SYSTEMS } from '../../pairing/task'
import { pairedPlayers } from '../boards'
import { type Accepted, accept, awaitPairing, type Context, defineCommand, refuse } from '../decision'
import { newRound } from '../defaults'
import { reason, roundNumber } from '../fields'
import { drawColour } from '../lots'
import type { Board, Bye, Round, Tournament } from '../model'
import { byesFor, playersToPair } from '../pairing/attendance'
import { pairingBlockers, whyNotNext } from '../pairing/blockers'
import { fieldsFor, readyToPair } from '../pairing/field'
import { virtualPointsFor } from '../pairing/virtual-points'
import { isRoundRobin } from '../systems'
import { withReason, withSession } from './session'

/** Until someone is seated the round is an absence for them, so only a bye given on purpose scores. */
function withEmptyRound(tournament: Tournament, number: number, why: string | undefined, context: Context): Accepted {
  const waiting = playersToPair(tournament, number).map(({ id }): Bye => ({ player: id, kind: 'zero' }))
  const empty = newRound({
    number,
    system: tournament.settings.system,
    origin: 'hand',
    pairedAt: context.now,
    byes: [...waiting, ...byesFor(tournament, number)],
    virtualPoints: virtualPointsFor(tournament, number),
  })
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
    const { system } = before.settings
    if (isRoundRobin(before.settings)) return refuse({ code: 'legal-pairing-exists', round })
    if (system !== 'swiss' && system !== 'keizer') return refuse({ code: 'team-boards-follow-line-ups' })
    const blocker = whyNotNext(before, round) ?? pairingBlockers(before)[0]
    if (blocker) return refuse(blocker)
    const tournament = readyToPair({ ...before, drawnColour: before.drawnColour ?? drawColour(context.seed) })
    const fields = fieldsFor(tournament, round)
    const inputs = fields.map((field) => SYSTEMS[system].input(tournament, field))
    const size = fields.flatMap(({ participants }) => participants).length
    return awaitPairing({ system, round, size, inputs }, (answer) =>
      answer.includes(null)
        ? withEmptyRound(tournament, round, command.reason, context)
        : refuse({ code: 'legal-pairing-exists', round }),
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
  const asked = new Map(byesFor(tournament, number).map((bye) => [bye.player, bye]))
  const second = newRound({
    number,
    system: first.system,
    origin: 'hand',
    pairedAt: first.pairedAt,
    boards: first.boards.filter(({ white, black }) => white && black).map(reversed),
    byes: first.byes.map((bye) => (paired.has(bye.player) ? bye : (asked.get(bye.player) ?? bye))),
    virtualPoints: first.virtualPoints,
  })
  return { ...tournament, rounds: [...tournament.rounds, second] }
}
