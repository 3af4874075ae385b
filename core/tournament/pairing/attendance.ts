import type { AbsenceKind, Bye, Player, Tournament } from '../../model'
import { inPairingOrder } from '../numbering/numbers'
import { legsOf } from '../systems'

const isInTheEvent = ({ status }: Player): boolean => status === 'active' || status === 'away'

function absenceIn(tournament: Tournament, player: Player, round: number): AbsenceKind | undefined {
  const asked = player.absences.find((absence) => absence.round === round)?.kind
  if (asked || player.status !== 'away') return asked
  return tournament.settings.system === 'keizer' ? 'excused' : 'zero'
}

/** In match format, someone absent from either leg sits out both. */
function sitsOut(tournament: Tournament, player: Player, round: number): boolean {
  const legs = legsOf(tournament.settings)
  const firstLeg = round - ((round - 1) % legs)
  return [firstLeg, firstLeg + legs - 1].some((leg) => absenceIn(tournament, player, leg))
}

/** C.04.2 3.2 and 3.3: those who are neither withdrawn nor absent, in pairing-number order. */
export const playersToPair = (tournament: Tournament, round: number): Player[] =>
  inPairingOrder(tournament).filter((player) => isInTheEvent(player) && !sitsOut(tournament, player, round))

/** Every half-point bye so far counts towards a player's paid absences. */
function isPaid({ settings, rounds }: Tournament, player: Player, round: number): boolean {
  const paid = settings.paidAbsences
  if (!paid || settings.system !== 'swiss' || round > paid.lastRound || !player.halfPointByeAllowed) return false
  const taken = rounds.filter(({ byes }) => byes.some((bye) => bye.player === player.id && bye.kind === 'half'))
  return taken.length < paid.perPlayer
}

/** The not-playing list of a coming round, before the engine adds its own bye. */
export function byesFor(tournament: Tournament, round: number): Bye[] {
  return inPairingOrder(tournament)
    .filter((player) => isInTheEvent(player) && sitsOut(tournament, player, round))
    .map((player) => {
      const kind = absenceIn(tournament, player, round) ?? 'zero'
      return { player: player.id, kind: kind === 'zero' && isPaid(tournament, player, round) ? 'half' : kind }
    })
}
