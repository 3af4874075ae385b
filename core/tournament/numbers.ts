import type { Numbering, Player, Settings, Tournament } from '../model'
import { initialOrder } from './initial-order'

/** By pairing number once there are numbers, and until then in the order that round 1 would give. */
export function inPairingOrder(tournament: Tournament): Player[] {
  if (!tournament.numbering) return tournament.players.toSorted(initialOrder(tournament.settings))
  return tournament.players.toSorted((one, other) => (one.pairingNumber ?? 0) - (other.pairingNumber ?? 0))
}

/** Numbers every player from 1 in the given order. */
export function numberInOrder(tournament: Tournament, order: readonly Player[]): Tournament {
  const numbers = new Map(order.map(({ id }, index) => [id, index + 1]))
  const players = tournament.players.map((player) => {
    const pairingNumber = numbers.get(player.id) ?? null
    return pairingNumber === player.pairingNumber ? player : { ...player, pairingNumber }
  })
  return { ...tournament, players }
}

export const newNumbering = (origin: Numbering['origin']): Numbering => ({ origin, seed: null, acceptedOutOfPlace: [] })

/** The tournament with the numbers that it has, or with those that pairing round 1 would give. */
export function numbered(tournament: Tournament): Tournament {
  if (tournament.numbering) return tournament
  return { ...numberInOrder(tournament, inPairingOrder(tournament)), numbering: newNumbering('pairing') }
}

export const withoutNumbers = (tournament: Tournament): Tournament => ({
  ...numberInOrder(tournament, []),
  numbering: null,
})

/** C.04.2 2.4: each newcomer goes in above the first player whom they outrank, and those below move down. */
export function slotIn(order: readonly Player[], newcomers: readonly Player[], settings: Settings): Player[] {
  const compare = initialOrder(settings)
  const waiting = newcomers.toSorted(compare).reverse()
  const merged: Player[] = []
  for (const player of order) {
    for (let next = waiting.at(-1); next && compare(next, player) < 0; next = waiting.at(-1)) {
      merged.push(next)
      waiting.pop()
    }
    merged.push(player)
  }
  return [...merged, ...waiting.reverse()]
}
