import type { PlayerId, Round, Tournament } from '../../model'
import { systemOf } from '../../systems'
import type { Breach } from '../../systems/contract/system'
import { hasFixedSchedule, isTeamEvent } from '../../systems/traits'
import { isEmptyBoard, seatedPlayers } from '../../tournament/boards'

type PlacedBreach = Breach & { readonly players: readonly PlayerId[] }

function seatingFaults(tournament: Tournament, round: Round): Breach[] {
  const faults: Breach[] = round.boards
    .filter((board) => !board.match && !isEmptyBoard(board) && !(board.white && board.black))
    .map(({ number }) => ({ code: 'empty-seat', board: number }))
  const places = new Map<PlayerId, number>()
  for (const id of [...seatedPlayers(round), ...round.byes.map(({ player }) => player)]) {
    places.set(id, (places.get(id) ?? 0) + 1)
  }
  const listsEveryone = round.number === tournament.rounds.length && !isTeamEvent(tournament.settings)
  for (const { id, name, status, firstRound } of tournament.players) {
    const count = places.get(id) ?? 0
    const isDue =
      listsEveryone && !hasFixedSchedule(tournament.settings) && status === 'active' && firstRound <= round.number
    if (count > 1) faults.push({ code: 'seated-twice', name, players: [id] })
    if (count === 0 && isDue) faults.push({ code: 'left-out', name, players: [id] })
  }
  return faults
}

/** The check before a round is published: that everyone has exactly one place, and the system's absolute rules. */
export function checkRound(tournament: Tournament, round: Round): PlacedBreach[] {
  const breaches = [...seatingFaults(tournament, round), ...systemOf(tournament.settings).breaches(tournament, round)]
  return breaches.map((breach) => ({ ...breach, players: breach.players ?? [] }))
}
