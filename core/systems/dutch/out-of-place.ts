import type { OutOfPlace } from '../../facts/details'
import type { Warning } from '../../facts/warnings'
import type { Player, PlayerId, Tournament } from '../../model'
import { announcementOf } from '../../tournament/announcements'
import { type Accepted, accept, type Refused, refuse } from '../../tournament/decision'
import { strengthOf } from '../../tournament/initial-order'
import { inPairingOrder, numberInOrder, slotIn } from '../../tournament/numbers'
import { tournamentRating } from '../../tournament/ratings'
import type { PairingChoices } from '../contract/system'

/** C.04.2 2.3: numbers may follow a correction until round 4 has been paired. */
export const LAST_ROUND_TO_RENUMBER = 4

interface Chain {
  readonly player: Player
  readonly strength: number
  readonly below: Chain | undefined
}

/** The most players whose ratings never rise down the list, found by patience sorting from the bottom. */
function inPlace(order: readonly Player[], tournament: Tournament): Set<Player> {
  const weakestTops: Chain[] = []
  for (const player of order.toReversed()) {
    const strength = strengthOf(player, tournament.settings)
    const length = weakestTops.findLastIndex((chain) => chain.strength <= strength) + 1
    weakestTops[length] = { player, strength, below: weakestTops[length - 1] }
  }
  const players = new Set<Player>()
  for (let chain = weakestTops.at(-1); chain; chain = chain.below) players.add(chain.player)
  return players
}

function rightfulOrder(tournament: Tournament): { order: Player[]; moved: Player[] } {
  const present = inPairingOrder(tournament)
  const staying = inPlace(present, tournament)
  const moved = present.filter((player) => !staying.has(player))
  return { order: slotIn([...staying], moved, tournament.settings), moved }
}

/** The fewest players who must move for the numbers to follow the ratings. Equal ratings are never out of place. */
export function playersOutOfPlace(tournament: Tournament): OutOfPlace[] {
  const { order, moved } = rightfulOrder(tournament)
  const otherCause = tournament.numbering?.origin === 'file' ? 'file' : 'rating-corrected'
  return moved.map((player) => ({
    player: player.id,
    name: player.name,
    rating: tournamentRating(player, tournament.settings.rating),
    number: player.pairingNumber ?? 0,
    rightfulNumber: order.indexOf(player) + 1,
    cause: player.firstRound > 1 ? 'late-entry' : otherCause,
  }))
}

/** Those whom the arbiter must decide about before the coming round is paired: none if already accepted. */
export function numbersToSettle(tournament: Tournament): OutOfPlace[] {
  const round = tournament.rounds.length + 1
  if (tournament.settings.system !== 'swiss' || round === 1 || round > LAST_ROUND_TO_RENUMBER) return []
  const outOfPlace = playersOutOfPlace(tournament)
  const accepted = new Set(tournament.numbering?.acceptedOutOfPlace)
  return outOfPlace.every(({ player }) => accepted.has(player)) ? [] : outOfPlace
}

function withAcceptedOutOfPlace(tournament: Tournament, acceptedOutOfPlace: readonly PlayerId[]): Tournament {
  return { ...tournament, numbering: tournament.numbering && { ...tournament.numbering, acceptedOutOfPlace } }
}

/** Moves only those who are out of place, so an exchange between equal ratings survives. */
export const renumberedByRating = (tournament: Tournament): Tournament =>
  withAcceptedOutOfPlace(numberInOrder(tournament, rightfulOrder(tournament).order), [])

/** Numbers that no longer follow the ratings are renumbered or kept, as the arbiter chooses, before the round is paired. */
export function settleNumbers(tournament: Tournament, { numbers }: PairingChoices): Accepted | Refused {
  const round = tournament.rounds.length + 1
  const moved = numbersToSettle(tournament)
  if (moved.length === 0) return accept(tournament, [])
  if (!numbers) return refuse({ code: 'numbers-out-of-place', round, outOfPlace: moved })
  const players = moved.map(({ player }) => player)
  if (numbers === 'renumber') {
    const isAnnounced = announcementOf(tournament, round) !== undefined
    const warnings: Warning[] = isAnnounced ? [{ code: 'renumbering-after-announcing', round }] : []
    return accept(renumberedByRating(tournament), { kind: 'renumbered', moved, players }, { warnings })
  }
  const names = moved.map(({ name }) => name)
  return accept(withAcceptedOutOfPlace(tournament, players), { kind: 'numbers-kept', round, names, players })
}
