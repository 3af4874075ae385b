import { RESULTS } from '../../../model'
import type { Points } from '../../../model/points'
import { type DutchInput, dutchInput } from '../engine/input'
import { type Position, tournamentAt } from './position'
import { completed, digitIn, ENDINGS, openPlaces, type ResultLetters } from './results'
import type { OpenScores } from './sharing/scoregroups'

/** The engine's input for one field in one combination: `shared`, with `scores` put in the place of its own. */
export interface FieldInput {
  readonly shared: DutchInput
  readonly scores: OpenScores
}

/**
 * Gives the engine's input, one for each field, for any combination of the open games.
 * How a played game of the last round ends changes only its two scores, since colours, opponents and floats were
 * settled when it was paired. So the input is read with those games blank, and their points are added. An open game
 * of an earlier round can change floats too, so the input is read again for each of its results.
 */
export function inputsAt(position: Position, letters: ResultLetters): (combination: number) => FieldInput[] {
  const { scoring, fields } = position
  const lastGames = position.rounds.at(-1)?.games ?? []
  const lastStart = letters.length - lastGames.length
  const open = openPlaces(letters)
  const indices = fields.map(({ participants }) =>
    open.map((place) => (lastGames[place - lastStart] ?? []).map((id) => (id ? participants.indexOf(id) : -1))),
  )
  let read: { readonly earlier: ResultLetters; readonly inputs: readonly DutchInput[] } | undefined

  function withPoints(shared: DutchInput, field: number, combination: number): FieldInput {
    const scores = new Map<number, Points>()
    indices[field]!.forEach((players, game) => {
      const result = RESULTS[ENDINGS[digitIn(combination, game, open.length)]!]
      players.forEach((index, seat) => {
        if (index >= 0) scores.set(index, shared.scores[index]! + scoring[seat === 0 ? result.white : result.black])
      })
    })
    return { shared, scores }
  }

  return (combination) => {
    const earlier = completed(letters, combination).slice(0, lastStart)
    if (read?.earlier !== earlier) {
      const tournament = tournamentAt(position, earlier + letters.slice(lastStart))
      read = { earlier, inputs: fields.map((field) => dutchInput(tournament, field)) }
    }
    return read.inputs.map((input, field) => withPoints(input, field, combination))
  }
}
