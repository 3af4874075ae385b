import { bitsOf, Graph } from '../../../matching'
import { has } from '../../../matching/bits'
import { Matching } from '../../../matching/matching'
import type { PlayerId } from '../../../model'
import type { KeizerPlayer } from '../engine/input'
import { obstaclesIn, repeatsAllowedByGap } from '../engine/obstacles'
import type { KeizerField } from './field'

/** The players of a paired round in ladder order, for finding out who else could have met. */
export class PairedLadder {
  readonly players: readonly KeizerPlayer[]
  readonly obstacle: ReturnType<typeof obstaclesIn>
  /** Games up to this round could be repeated under the rematch gap alone. */
  readonly repeatsByGap: number
  /** Games up to this round could be repeated. The engine allows no more than it must, so the boards show this. */
  readonly repeatsUpTo: number
  readonly #at: ReadonlyMap<PlayerId, number>
  readonly #graphs = new Map<number, Graph>()

  constructor({ input, answer }: KeizerField) {
    this.players = input.players
    this.obstacle = obstaclesIn(input)
    this.#at = new Map(input.players.map(({ id }, at) => [id, at]))
    this.repeatsByGap = repeatsAllowedByGap(input)
    this.repeatsUpTo = Math.max(
      this.repeatsByGap,
      ...answer.pairs.map(([one, other]) => this.player(one).met[other] ?? 0),
    )
  }

  at(id: PlayerId): number {
    return this.#at.get(id) ?? -1
  }

  player(id: PlayerId): KeizerPlayer {
    const player = this.players[this.at(id)]
    if (!player) throw new Error(`${id} is not on this ladder`)
    return player
  }

  /** Whether all of them can be paired; of an odd number, all but one who had no full-point bye. */
  canPair(some: readonly KeizerPlayer[], repeatsUpTo = this.repeatsUpTo): boolean {
    const { players, obstacle } = this
    const mayMeet = (a: number, b: number): boolean =>
      !obstacle(players[a] as KeizerPlayer, players[b] as KeizerPlayer, repeatsUpTo)
    const graph = this.#graphs.get(repeatsUpTo) ?? Graph.of(players.length, mayMeet)
    this.#graphs.set(repeatsUpTo, graph)
    const matching = new Matching(graph.size)
    const left = matching.maximise(
      graph,
      bitsOf(
        graph.size,
        some.map(({ id }) => this.at(id)),
      ),
      1,
    )
    return (
      left === 0 ||
      (left === 1 && some.some(({ id, hadFullPointBye }) => !hadFullPointBye && has(matching.even, this.at(id))))
    )
  }

  strandedAmong(some: readonly KeizerPlayer[]): KeizerPlayer | undefined {
    return some.find((one) => some.every((other) => other === one || this.obstacle(one, other, this.repeatsUpTo)))
  }
}
