import { basisOf } from '../../../core/systems/dutch/preview/basis'
import { classify } from '../../../core/systems/dutch/preview/classify'
import { positionOf } from '../../../core/systems/dutch/preview/position'
import { Previewer } from '../../../core/systems/dutch/preview/previewer'
import { questionOf } from '../../../core/systems/dutch/preview/question'
import { finish } from '../../../core/work'
import { enterResults, event, pair, play } from '../support'

export function taskFor(tournament) {
  const { position: key, results } = basisOf(tournament)
  return { key, results, position: JSON.parse(JSON.stringify(positionOf(tournament))) }
}

/** A previewer that counts the combinations which it had to pair. */
export class Memory {
  #previewer = new Previewer()
  pairings = 0

  seatingsOf(tournament) {
    let known
    const { pairings } = finish(this.#previewer.pairAll(taskFor(tournament), (done) => (known ??= done)))
    this.pairings += pairings.length - (known ?? pairings.length)
    return pairings
  }

  preview(tournament) {
    return classify(questionOf(tournament), this.seatingsOf(tournament))
  }
}

export const previewOf = (tournament) => new Memory().preview(tournament)

const mixed = ({ number }) => ['1-0', '0-1', '1/2-1/2', '1-0'][number % 4]

/** An open in its third round, with these boards still playing. */
export function stillPlaying(boards, options = {}) {
  const paired = pair(play(event({ players: 30, roundCount: 7, ...options }), 2, mixed))
  return enterResults(paired, (board) => !boards.includes(board.number) && mixed(board))
}

export const resultOn = (board, result, round = 3) => ({ type: 'set-result', round, board, result })

export const EXTRA_POINTS = {
  type: 'update-settings',
  changes: { extraPoints: { kind: 'acceleration', bands: [{ rating: 2300, points: 50 }], counted: false } },
}

/** What the engine is given when the round is really paired. */
export const wholeInput = ({ shared, scores }) => ({
  ...shared,
  scores: shared.scores.map((score, index) => scores.get(index) ?? score),
})
