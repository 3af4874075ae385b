import { remembered } from '../../../../maps'
import type { Points } from '../../../../model/points'
import type { DutchInput } from '../../engine/input'
import { type DutchPlayer, type PlayerReader, scoregroups } from '../../engine/players'

/** The scores of those whose games are open, by their index in the input. */
export type OpenScores = ReadonlyMap<number, Points>

export interface Scoregroup {
  readonly score: Points
  readonly size: number
  /** Equal keys mean the same players on the same score. */
  readonly key: string
  /** In the order of rank, though their `rank` is not filled in: it differs between outcomes. */
  players(): readonly DutchPlayer[]
}

/** The scoregroups of each outcome. They differ only in where the players of the open games stand. */
export class Scoregroups {
  /** Those whose score is the same in every outcome. */
  readonly settled: readonly DutchPlayer[]
  private readonly settledByScore: ReadonlyMap<Points, readonly DutchPlayer[]>
  private readonly playerOn: (index: number) => (score: Points) => DutchPlayer

  constructor(input: DutchInput, read: PlayerReader, open: ReadonlySet<number>) {
    this.settled = input.scores.map((score, index) => read(index, 0, score)).filter(({ index }) => !open.has(index))
    const groups = scoregroups(this.settled.toSorted((a, b) => b.score - a.score))
    this.settledByScore = new Map(groups.map((group) => [group[0]!.score, group]))
    this.playerOn = remembered((index: number) => remembered((score: Points) => read(index, 0, score)))
  }

  /** The players of the open games, with these scores. */
  arrivals(scores: OpenScores): DutchPlayer[] {
    return Array.from(scores, ([index, score]) => this.playerOn(index)(score)).sort((a, b) => a.index - b.index)
  }

  /** From the top down. */
  with(arrivals: readonly DutchPlayer[]): Scoregroup[] {
    const scores = new Set([...this.settledByScore.keys(), ...arrivals.map(({ score }) => score)])
    return [...scores]
      .sort((a, b) => b - a)
      .map((score) => {
        const settled = this.settledByScore.get(score) ?? []
        const arrived = arrivals.filter((player) => player.score === score)
        return {
          score,
          size: settled.length + arrived.length,
          key: `${score}:${arrived.map(({ index }) => index).join()}`,
          players: () => merged(settled, arrived),
        }
      })
  }
}

function merged(settled: readonly DutchPlayer[], arrived: readonly DutchPlayer[]): DutchPlayer[] {
  const players = settled.concat(arrived)
  let from = settled.length - 1
  for (let left = arrived.length; left > 0; left--) {
    const arrival = arrived[left - 1]!
    for (; from >= 0 && settled[from]!.index > arrival.index; from--) players[from + left] = settled[from]!
    players[from + left] = arrival
  }
  return players
}
