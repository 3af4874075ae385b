import { RESULTS } from '../../../model'
import { type DutchInput, dutchInput } from '../engine/input'
import { type Position, tournamentAt } from './position'
import { completed, digitIn, ENDINGS, openPlaces, type ResultLetters } from './results'

/**
 * Gives the engine's input, one for each field, for any combination of the open games.
 * How a played game of the last round ends changes only its two scores, since colours, opponents and floats were
 * settled when it was paired. So the input is read with those games blank, and their points are added. An open game
 * of an earlier round can change floats too, so the input is read again for each of its results.
 */
export function inputsAt(position: Position, letters: ResultLetters): (combination: number) => DutchInput[] {
  const { scoring, fields } = position
  const lastGames = position.rounds.at(-1)?.games ?? []
  const lastStart = letters.length - lastGames.length
  const open = openPlaces(letters)
  let read: { readonly earlier: ResultLetters; readonly inputs: readonly DutchInput[] } | undefined

  function withPoints(input: DutchInput, combination: number): DutchInput {
    const scores = [...input.scores]
    open.forEach((place, game) => {
      const result = RESULTS[ENDINGS[digitIn(combination, game, open.length)]!]
      lastGames[place - lastStart]?.forEach((player, seat) => {
        const index = player ? input.ids.indexOf(player) : -1
        if (index >= 0) scores[index]! += scoring[seat === 0 ? result.white : result.black]
      })
    })
    return { ...input, scores }
  }

  return (combination) => {
    const earlier = completed(letters, combination).slice(0, lastStart)
    if (read?.earlier !== earlier) {
      const tournament = tournamentAt(position, earlier + letters.slice(lastStart))
      read = { earlier, inputs: fields.map((field) => dutchInput(tournament, field)) }
    }
    return read.inputs.map((input) => withPoints(input, combination))
  }
}
