import { basisOf } from '../../../core/systems/dutch/preview/basis'
import { classify } from '../../../core/systems/dutch/preview/classify'
import { pairCombinations, pairingIn } from '../../../core/systems/dutch/preview/enumerate'
import { positionOf } from '../../../core/systems/dutch/preview/position'
import { questionOf } from '../../../core/systems/dutch/preview/question'
import { combinationsNow, slicesToPair } from '../../../core/systems/dutch/preview/recall'
import { finish } from '../../../core/work'
import { enterResults, event, pair, play } from '../support'

/** Does what the server does, with a list for its table and without the Queue. */
export class Memory {
  slices = []
  pairings = 0

  seatingsOf(tournament) {
    const { position: key, results } = basisOf(tournament)
    const known = () => this.slices.filter((slice) => slice.key === key)
    const position = JSON.parse(JSON.stringify(positionOf(tournament)))
    for (const slice of slicesToPair(known(), results)) {
      const data = Uint16Array.from(pairCombinations(position, slice).flatMap((part) => [...finish(part)]))
      this.slices.push({ ...slice, key, data })
      this.pairings += slice.combinations.length
    }
    const seatings = []
    for (const slice of known()) {
      combinationsNow(slice, results).forEach((combination, index) => {
        if (combination < 0) return
        seatings[combination] = pairingIn(slice.data, index, slice.data.length / slice.combinations.length)
      })
    }
    return seatings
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
