import { bitsBetween, type Graph } from '../../../../matching'
import type { Points } from '../../../../model/points'
import type { Work } from '../../../../work'
import { allowedPairs } from '../../engine/absolute'
import type { Bracket } from '../../engine/bracket'
import { Completion } from '../../engine/completion'
import type { DutchInput } from '../../engine/input'
import { type Candidate, pairBracket, winnerIn } from '../../engine/pair'
import { type DutchPlayer, type PlayerReader, scoregroups } from '../../engine/players'
import { shortView } from '../../engine/view'
import type { Bye } from './counting'

/** The engine counts only its search. This stands for reading the players and building their graph. */
const STEPS_PER_PLAYER = 200

interface Part {
  readonly players: readonly DutchPlayer[]
  readonly graph: Graph
}

/** A winner, and the scores of those whom the next bracket leaves over at best. */
export interface LookingAhead {
  readonly winner: Candidate
  readonly nextLeaves: readonly Points[]
}

/** Runs the engine on parts of a field. Each part is ranked from 0, as if it were all there is. */
export class Parts {
  private readonly input: DutchInput
  private readonly read: PlayerReader

  constructor(input: DutchInput, read: PlayerReader) {
    this.input = input
    this.read = read
  }

  /** The engine's short view of a bracket, with the next scoregroup if `bracket` has one. Null where it has none. */
  *shortWinner({ mdps, residents, next }: Bracket, bye: Bye): Work<LookingAhead | null> {
    const { players, graph } = yield* this.partOf(mdps.concat(residents, next))
    if (graph.size > players.length) {
      for (const player of players) if (bye.mayGoTo(player)) graph.connect(player.rank, players.length)
    }
    const end = mdps.length + residents.length
    const bracket = {
      mdps: players.slice(0, mdps.length),
      residents: players.slice(mdps.length, end),
      next: players.slice(end),
    }
    const view = shortView(bracket, { players, graph, byeScore: bye.score }, next.length > 0 ? 'next' : 'bracket')
    if (!view) return null
    const winner = yield* winnerIn(view, bracket, bye.score)
    const pairedNext = new Set(winner.nextPairs.flat())
    const leftOver = winner.downfloaters.concat(bracket.next).filter(({ rank }) => !pairedNext.has(rank))
    return { winner, nextLeaves: leftOver.map(({ score }) => score) }
  }

  /** The brackets from one on, as the engine pairs them after these MDPs. Null if they cannot all be paired. */
  *rest(mdps: readonly DutchPlayer[], lower: readonly DutchPlayer[]): Work<Candidate[] | null> {
    const { players, graph } = yield* this.partOf(mdps.concat(lower))
    const movedDown = bitsBetween(graph.size, 0, mdps.length)
    graph.separate(movedDown, movedDown)
    const completion = Completion.of(players, graph, {})
    if (!completion) return null
    const groups = scoregroups(players.slice(mdps.length))
    const winners: Candidate[] = []
    for (const [index, residents] of groups.entries()) {
      const above = winners.at(-1)?.downfloaters ?? players.slice(0, mdps.length)
      winners.push(yield* pairBracket({ mdps: above, residents, next: groups[index + 1] ?? [] }, completion))
      yield completion.takeSteps()
    }
    return winners
  }

  private *partOf(members: readonly DutchPlayer[]): Work<Part> {
    yield STEPS_PER_PLAYER * members.length
    const players = members.map(({ index, score }, rank) => this.read(index, rank, score))
    return { players, graph: allowedPairs(this.input, players, {}) }
  }
}
