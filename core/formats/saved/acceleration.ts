import type { ParticipantId, Tournament } from '../../model'
import { acceleratedPoints, lastOfUpperHalf } from '../../systems/swiss/virtual-points'
import { isSwiss } from '../../systems/traits'
import { pairedPlayers, pairsOf } from '../../tournament/boards'
import { inPairingOrder } from '../../tournament/numbers'
import { withSettings } from '../../tournament/update'
import type { Warn } from '../findings'

/** With fewer boards, an ordinary first round can look the same as an accelerated one. */
const TELLING_BOARDS = 4

/** C.04.7: under Baku, group A opens among itself, its upper half against its lower half. A few boards may differ. */
function groupAShown(tournament: Tournament): ParticipantId | null {
  const [first] = tournament.rounds
  if (!first || first.boards.length < TELLING_BOARDS) return null
  const paired = new Set(pairedPlayers(first))
  const starters = inPairingOrder(tournament).flatMap(({ id }) => (paired.has(id) ? id : []))
  const last = lastOfUpperHalf(starters)
  const groupA = starters.slice(0, starters.findIndex((id) => id === last) + 1)
  const half = groupA.length / 2
  const fitting = pairsOf(first).pairs.filter((pair) => {
    const [one = -1, other = -1] = pair.map((id) => groupA.indexOf(id))
    return Math.min(one, other) >= 0 && Math.abs(one - other) === half
  })
  return fitting.length > half / 2 ? last : null
}

/** For a file whose pairing options cannot be read: Baku if round 1 shows it, and a warning of what else may be lost. */
export function withAccelerationShown(tournament: Tournament, warn: Warn): Tournament {
  const { settings, rounds } = tournament
  if (!isSwiss(settings)) return tournament
  const lastOfGroupA = groupAShown(tournament)
  if (lastOfGroupA) warn({ code: 'baku-recognised' })
  if (rounds.length < settings.roundCount) warn({ code: 'pairing-options-not-read' })
  if (!lastOfGroupA) return tournament
  const accelerated = { ...withSettings(tournament, { baku: true }), lastOfGroupA }
  return {
    ...accelerated,
    rounds: rounds.map((round) => ({ ...round, virtualPoints: acceleratedPoints(accelerated, round.number) })),
  }
}
