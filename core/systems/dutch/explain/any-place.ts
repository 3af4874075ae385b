import type { PerfectMatchings } from '../../../matching'
import type { Work } from '../../../work'
import type { Bracket } from '../engine/bracket'
import type { Completion } from '../engine/completion'
import { FLOAT_CRITERIA, LATER_CRITERIA } from '../engine/criteria'
import type { DutchPlayer } from '../engine/players'
import { keepBest } from '../engine/quality'
import { mdpsIn } from '../engine/sequence'
import { copyOf, fieldView, type View } from '../engine/view'
import { Endings } from './endings'
import { type Candidate, candidateOf, membersOf } from './study'

/**
 * Pairs a bracket with one moved-down player replaced by each of many twins, who have that score and may meet the same
 * players. C6 to C8 see no more than that, so they are judged once. No criterion looks at the order of the moved-down
 * players on one score, so the later ones are judged once for twins who are alike, wherever they rank.
 */
export class AnyPlace {
  readonly #bracket: Bracket
  readonly #byeScore: Completion['byeScore']
  /** The whole field's best candidates on C6 to C8. */
  readonly #view: View
  readonly #vertex: number
  readonly #spare: PerfectMatchings
  readonly #endings = new Map<string, Endings>()

  private constructor(bracket: Bracket, completion: Completion, replaced: DutchPlayer) {
    this.#bracket = bracket
    this.#byeScore = completion.byeScore
    this.#view = fieldView(bracket, completion)
    this.#vertex = bracket.mdps.indexOf(replaced)
    this.#spare = this.#view.candidates.copy()
  }

  static *of(bracket: Bracket, completion: Completion, replaced: DutchPlayer): Work<AnyPlace> {
    const anyPlace = new AnyPlace(bracket, completion, replaced)
    yield* keepBest(anyPlace.#view, bracket, completion.byeScore, true, FLOAT_CRITERIA)
    return anyPlace
  }

  /** About the memory that its graphs take. */
  get bytes(): number {
    return ((this.#endings.size + 2) * this.#view.size ** 2) / 8
  }

  /** `likeness` is the same only for twins whom no criterion tells apart. `place` is among the moved-down players. */
  *pairWith(twin: DutchPlayer, likeness: string, place: number): Work<Candidate> {
    const vertex = this.#vertex
    const bracket = { ...this.#bracket, mdps: this.#bracket.mdps.with(vertex, twin) }
    let endings = this.#endings.get(likeness)
    if (!endings) {
      const best = { ...copyOf(this.#view), players: this.#view.players.with(vertex, twin) }
      yield* keepBest(best, bracket, this.#byeScore, true, LATER_CRITERIA)
      endings = new Endings(best, this.#spare)
      this.#endings.set(likeness, endings)
    }
    const order = mdpsIn(this.#view).toSpliced(vertex, 1).toSpliced(place, 0, vertex)
    return candidateOf(membersOf(bracket), yield* endings.earliest(order), order)
  }
}
