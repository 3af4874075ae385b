import type { Warning } from '../../facts/warnings'
import type { Tournament } from '../../model'
import { namesAmong, strandedIn, withMoves } from '../../tournament/moves'
import { playersAndTeams } from '../../tournament/update'
import { enterTravellers } from './enter'
import { asTraveller, whyNotLeave, withDepartures, withdrawn, without } from './leave'

/** A restore cannot change the other section, so taking a move back on this side would double or lose a player. */

interface Kept {
  readonly tournament: Tournament
  readonly warnings: readonly Warning[]
}

/** Whoever has left since stays away. If the restored rounds have them on a board, they are there as withdrawn. */
function withoutLeavers(restored: Tournament, saved: Tournament): Kept {
  const known = new Set(saved.moves.departures.map(({ id, move }) => `${id} ${move}`))
  const left = new Set(restored.moves.departures.flatMap(({ id, move }) => (known.has(`${id} ${move}`) ? [] : id)))
  const leavers = playersAndTeams(restored).filter(({ id }) => left.has(id))
  const staying = leavers.filter((entrant) => whyNotLeave(restored, [entrant]))
  const inTeams = new Set<string>(staying.flatMap((entrant) => ('roster' in entrant ? entrant.roster : [])))
  const going = leavers.filter((entrant) => !staying.includes(entrant) && !inTeams.has(entrant.id))
  const marked = staying.filter(({ id }) => !inTeams.has(id))
  return {
    tournament: going.reduce(without, marked.reduce(withdrawn, restored)),
    warnings: marked.length > 0 ? [{ code: 'restore-withdraws-moved', names: marked.map(({ name }) => name) }] : [],
  }
}

/** Whoever has come since stays. If the restored field is closed, they wait beside it. */
function withNewcomers(restored: Tournament, saved: Tournament, present: Tournament): Kept {
  // Somebody who was on the way when the point was taken may have come back.
  const came = new Set([...present.moves.arrivals, ...saved.moves.departures].map(({ id }) => id))
  for (const { id } of playersAndTeams(saved)) came.delete(id)
  const travellers = playersAndTeams(present).flatMap((entrant) =>
    came.has(entrant.id) ? asTraveller(present, entrant) : [],
  )
  const entered = enterTravellers(restored, travellers, 'own')
  if (entered.ok) return { tournament: entered.value.tournament, warnings: [] }
  return {
    tournament: withDepartures(restored, travellers, { move: '', to: '', section: '' }),
    warnings: [{ code: 'restore-strands-moved', names: namesAmong(travellers) }],
  }
}

/** `saved` already has the present `nextId`. */
export function withMovesKept(present: Tournament, saved: Tournament): Kept {
  const inSaved = new Set(playersAndTeams(saved).map(({ id }) => id))
  // The stranded are in no other section, so a point that has them simply brings them back.
  const regained = strandedIn(present).filter(({ id }) => inSaved.has(id))
  const departures = present.moves.departures.filter((departure) => !regained.includes(departure))
  const restored = { ...saved, moves: present.moves }
  const emptied = withoutLeavers(regained.length > 0 ? withMoves(restored, { departures }) : restored, saved)
  const filled = withNewcomers(emptied.tournament, saved, present)
  return { tournament: filled.tournament, warnings: [...emptied.warnings, ...filled.warnings] }
}
