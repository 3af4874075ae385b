import type { Warning } from '../../facts/warnings'
import type { ParticipantId, Player, Round, Seating, Team, Tournament } from '../../model'
import { hasFixedSchedule } from '../../systems/traits'
import { type Accepted, accept } from '../../tournament/decision'
import { hasLeft, pairingOf, playersOn } from '../../tournament/seating'
import { lastPairing } from '../pairing/unpair'

type Entrant = Player | Team

/** Everyone with a seat or the pairing-allocated bye: players, or in a team event the teams. */
function takingPart(seating: Seating): Set<ParticipantId> {
  const { pairs, byes } = pairingOf(seating)
  return new Set([...pairs.flat(), ...byes, ...seating.boards.filter(({ match }) => !match).flatMap(playersOn)])
}

function arrivals({ players, teams }: Tournament, before: Seating, after: Seating): Entrant[] {
  const [was, is] = [takingPart(before), takingPart(after)]
  return [...players, ...teams].filter(({ id }) => is.has(id) && !was.has(id))
}

/** A withdrawal or an expulsion is a decision that one game does not undo, so seating such a one takes a tick. */
export const seatedLeavers = (tournament: Tournament, before: Round, after: Round): Warning[] =>
  arrivals(tournament, before, after)
    .filter(hasLeft)
    .map(({ name }) => ({ code: 'pairs-a-leaver', name }))

/**
 * Those who are away until further notice and whom this edit brings into the round: they are evidently back.
 * A seat in an earlier round, or in a schedule that is made ahead, says nothing about today.
 */
export function backFromAway(tournament: Tournament, before: Round, after: Round): Entrant[] {
  const isLatest = lastPairing(tournament).some(({ number }) => number === before.number)
  if (!isLatest || hasFixedSchedule(tournament.settings)) return []
  return arrivals(tournament, before, after).filter(({ status }) => status === 'away')
}

/**
 * As the edit is finished: someone who turned up after all entered no later than this round, and is no longer down as
 * absent from it, nor as away.
 */
export function recordArrivals(tournament: Tournament, round: Round): Accepted {
  const playing = takingPart(round)
  const isBack = ({ id, status }: Entrant): boolean =>
    status === 'away' && playing.has(id) && (round.handEdit?.backFromAway ?? []).includes(id)
  // Someone who was taken off and seated again within one session is back, though not new to the round.
  const back = [...tournament.players, ...tournament.teams].filter(isBack)
  const arrived = new Set([...arrivals(tournament, round.handEdit?.before ?? round, round), ...back])
  if (arrived.size === 0) return accept(tournament, [])
  function present<Kind extends Entrant>(entrant: Kind): Kind {
    if (!arrived.has(entrant)) return entrant
    return {
      ...entrant,
      status: isBack(entrant) ? 'active' : entrant.status,
      firstRound: Math.min(entrant.firstRound, round.number),
      absences: entrant.absences.filter((absence) => absence.round !== round.number),
    }
  }
  return accept(
    { ...tournament, players: tournament.players.map(present), teams: tournament.teams.map(present) },
    back.map((entrant) => ({
      kind: 'status-set',
      name: entrant.name,
      status: 'active',
      ...('roster' in entrant ? {} : { players: [entrant.id] }),
    })),
  )
}
