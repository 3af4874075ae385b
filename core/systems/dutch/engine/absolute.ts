import { type Bits, bitsBetween, bitsOf, filled, Graph, NONE } from '../../../matching'
import type { Colour, PlayerId } from '../../../model'
import type { Constraints } from './constraints'
import type { DutchInput } from './input'
import type { DutchPlayer } from './players'

/** C3 keeps apart those who are bound to the same colour. */
export const boundColour = ({ preference, topscorer }: DutchPlayer): Colour | null =>
  preference?.strength === 'absolute' && !topscorer ? preference.colour : null

/**
 * Who may meet whom under C1, C3, the organiser's rules and the constraints. A player's vertex is
 * their rank. An odd field has one more vertex, for the bye, as yet without edges. `players` may be part of the input.
 */
export function allowedPairs(input: DutchInput, players: readonly DutchPlayer[], constraints: Constraints): Graph {
  const size = players.length + (players.length % 2)
  const graph = Graph.complete(size)
  const everyone = bitsBetween(size, 0, size)
  const those = (test: (player: DutchPlayer) => boolean): Bits =>
    bitsOf(
      size,
      players.filter(test).map(({ rank }) => rank),
    )
  if (size > players.length) graph.separate(bitsOf(size, [players.length]), everyone)

  const rankAt = filled(input.ids.length, NONE)
  for (const { index, rank } of players) rankAt[index] = rank
  for (const { index, rank } of players) {
    for (const opponent of input.opponents[index]!) {
      if (opponent >= 0 && rankAt[opponent] !== NONE) graph.disconnect(rank, rankAt[opponent]!)
    }
  }
  for (const colour of ['white', 'black']) {
    const bound = those((player) => boundColour(player) === colour)
    graph.separate(bound, bound)
  }

  let rankOf: Map<PlayerId, number> | undefined
  const named = (ids: readonly PlayerId[]): Bits => {
    const ranks = (rankOf ??= new Map(players.map(({ id, rank }) => [id, rank])))
    return bitsOf(
      size,
      ids.flatMap((id) => ranks.get(id) ?? []),
    )
  }
  const rules = input.apart.filter(({ strength }) => strength === 'rule').map((group) => group.players)
  for (const group of [...rules, ...(constraints.barredPairs ?? [])]) {
    const members = named(group)
    graph.separate(members, members)
  }
  for (const pair of constraints.forcedPairs ?? []) graph.confine(named(pair))
  for (const { player, from } of constraints.downfloaters ?? []) {
    graph.separate(
      named([player]),
      those(({ score }) => score >= from),
    )
  }
  for (const { player, on } of constraints.stays ?? []) {
    graph.separate(
      named([player]),
      those(({ score }) => score < on),
    )
  }
  return graph
}
