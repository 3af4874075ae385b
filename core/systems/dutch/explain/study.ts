import type { Colour, PlayerId } from '../../../model'
import type { Points } from '../../../model/points'
import { accountOf, type BracketAccount } from '../engine/account'
import type { Bracket, RankedPair } from '../engine/bracket'
import type { DutchInput } from '../engine/input'
import { type DutchPlayer, rankedPlayers } from '../engine/players'
import type { DutchField } from './field'

/** One way to pair a bracket. Every list is in the order of rank. */
export interface Candidate {
  readonly pairs: readonly RankedPair[]
  readonly downfloaters: readonly DutchPlayer[]
}

export interface PairedBracket extends Bracket, Candidate {
  readonly score: Points
  readonly values: BracketAccount['values']
}

/** The engine's account of one field, arranged for looking things up. */
export class Study {
  readonly field: DutchField
  readonly input: DutchInput
  /** In the order of rank. */
  readonly players: readonly DutchPlayer[]
  readonly brackets: readonly PairedBracket[]
  readonly bye: DutchPlayer | null
  readonly #byId = new Map<PlayerId, DutchPlayer>()
  readonly #opponents: (DutchPlayer | null)[]
  readonly #hasWhite: boolean[]

  constructor(field: DutchField) {
    const { input, answer } = field
    this.field = field
    this.input = input
    this.players = rankedPlayers(input)
    for (const player of this.players) this.#byId.set(player.id, player)
    this.#opponents = this.players.map(() => null)
    this.#hasWhite = this.players.map(() => false)
    for (const pair of answer.pairs) {
      const [white, black] = [this.player(pair[0]), this.player(pair[1])]
      this.#opponents[white.rank] = black
      this.#opponents[black.rank] = white
      this.#hasWhite[white.rank] = true
    }
    this.bye = answer.byes[0] ? this.player(answer.byes[0]) : null
    const all = (ids: readonly PlayerId[] = []): DutchPlayer[] => ids.map((id) => this.player(id))
    const { brackets } = accountOf(input, answer)
    this.brackets = brackets.map(({ score, values, ...bracket }, index) => ({
      score,
      values,
      mdps: all(bracket.mdps),
      residents: all(bracket.residents),
      next: all(brackets[index + 1]?.residents),
      pairs: bracket.pairs.map(([higher, lower]) => [this.player(higher), this.player(lower)]),
      downfloaters: all(bracket.downfloaters),
    }))
  }

  has(id: PlayerId): boolean {
    return this.#byId.has(id)
  }

  player(id: PlayerId): DutchPlayer {
    const player = this.#byId.get(id)
    if (!player) throw new Error(`${id} is not in this field`)
    return player
  }

  opponentOf(player: DutchPlayer): DutchPlayer | null {
    return this.#opponents[player.rank] ?? null
  }

  /** Of a player who has a game. */
  colourOf(player: DutchPlayer): Colour {
    return this.#hasWhite[player.rank] ? 'white' : 'black'
  }

  bracketOn(score: Points): PairedBracket {
    const bracket = this.brackets.find((each) => each.score === score)
    if (!bracket) throw new Error(`Nobody in this field has a score of ${score}`)
    return bracket
  }
}

export const membersOf = ({ mdps, residents }: Bracket): DutchPlayer[] => mdps.concat(residents)

/** Reads a matching whose first vertices are the `members`. The moved-down ones rank in `order`, if that is given. */
export function candidateOf(
  members: readonly DutchPlayer[],
  mate: readonly number[],
  order: readonly number[] = [],
): Candidate {
  const pairs: RankedPair[] = []
  const downfloaters: DutchPlayer[] = []
  for (let turn = 0; turn < members.length; turn++) {
    const vertex = turn < order.length ? order[turn]! : turn
    const partner = mate[vertex]!
    if (partner >= members.length) downfloaters.push(members[vertex]!)
    else if (partner > vertex) pairs.push([members[vertex]!, members[partner]!])
  }
  return { pairs, downfloaters }
}
