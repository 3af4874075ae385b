import { z } from 'zod'
import type { Board, Bye, Round, TeamBye, Tournament } from '../../model'
import { newRound } from '../../model/defaults'
import { reason, roundNumber } from '../../model/fields'
import { type PairingTask, SYSTEMS } from '../../pairing/task'
import { pairedPlayers } from '../boards'
import { type Accepted, accept, awaitPairing, type Context, defineCommand, refuse } from '../decision'
import { drawColour } from '../lots'
import { byesFor, playersToPair } from '../pairing/attendance'
import { pairingBlockers, whyNotNext } from '../pairing/blockers'
import { fieldsFor, readyToPair } from '../pairing/field'
import { virtualPointsFor } from '../pairing/virtual-points'
import { teamByesFor, teamFieldOf, teamsReadyToPair } from '../teams/field'
import { withReason, withSession } from './session'

/** A round before anyone is seated. Until then it is an absence, so only a bye given on purpose scores. */
interface Start {
  readonly tournament: Tournament
  readonly task: PairingTask
  readonly parts: Partial<Round>
}

function startForPlayers(before: Tournament, system: 'swiss' | 'keizer', round: number): Start {
  const tournament = readyToPair(before)
  const inputs = fieldsFor(tournament, round).map((field) => SYSTEMS[system].input(tournament, field))
  const waiting = playersToPair(tournament, round).map(({ id }): Bye => ({ player: id, kind: 'zero' }))
  return {
    tournament,
    task: { system, round, size: waiting.length, inputs },
    parts: { byes: [...waiting, ...byesFor(tournament, round)], virtualPoints: virtualPointsFor(tournament, round) },
  }
}

function startForTeams(before: Tournament, round: number): Start {
  const tournament = teamsReadyToPair(before)
  const field = teamFieldOf(tournament, round)
  const waiting = field.participants.map((team): TeamBye => ({ team, kind: 'zero' }))
  const size = waiting.length * tournament.settings.team.boards
  return {
    tournament,
    task: { system: 'team-swiss', round, size, inputs: [SYSTEMS['team-swiss'].input(tournament, field)] },
    parts: { teamByes: [...waiting, ...teamByesFor(tournament, round)], virtualPoints: field.virtualPoints },
  }
}

function withEmptyRound({ tournament, task, parts }: Start, why: string | undefined, context: Context): Accepted {
  const { round: number, system } = task
  const empty = newRound({ ...parts, number, system, origin: 'hand', pairedAt: context.now })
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
    const needless = refuse({ code: 'legal-pairing-exists', round })
    if (system === 'round-robin' || system === 'team-round-robin') return needless
    const blocker = whyNotNext(before, round) ?? pairingBlockers(before)[0]
    if (blocker) return refuse(blocker)
    const drawn = { ...before, drawnColour: before.drawnColour ?? drawColour(context.seed) }
    const start = system === 'team-swiss' ? startForTeams(drawn, round) : startForPlayers(drawn, system, round)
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
