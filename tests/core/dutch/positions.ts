import { readTrf } from '../../../core/formats/trf/read'
import { fieldsFor } from '../../../core/systems/dutch/engine/fields'
import { dutchInput } from '../../../core/systems/dutch/engine/input'

function cell(text) {
  const [, opponent = '0000', colour = '-', result = text] = /^(\d+)([wb])(.)$/.exec(text) ?? []
  return `  ${opponent.padStart(4)} ${colour} ${result}`
}

/** A TRF from one history per player, such as `4w1 H`: a win with White against 4, then a half-point bye. */
export function trfOf(histories, roundCount, ...records) {
  const lines = histories.map((history, index) => {
    const player = `001 ${String(index + 1).padStart(4)}      Player ${index + 1}`
    return player.padEnd(89) + history.split(' ').filter(Boolean).map(cell).join('')
  })
  return [`142 ${roundCount}`, '152 W', ...lines, ...records, ''].join('\n')
}

/** The engine's input for the round after those histories. */
export function position(histories, roundCount, ...records) {
  const { tournament } = readTrf(trfOf(histories, roundCount, ...records)).value
  return dutchInput(tournament, fieldsFor(tournament, tournament.rounds.length + 1)[0])
}

/** An answer as `3-5 4-2 1-bye`, White first and in board order. */
export const spell = (answer) =>
  answer &&
  [...answer.pairs.map((pair) => pair.join('-')), ...answer.byes.map((id) => `${id}-bye`)].join(' ').replaceAll('p', '')

/** Small positions that each turn on one point of the rules. */
export const POSITIONS = {
  A: position(['Z', '', 'Z', '', '', '', '', '', '', ''], 5),
  B: position(['3w0', '4b-', '1b1', '2w-', 'U'], 4),
  C: position(['4w1 H', '5b0 3w0', '7w= 2b1', '1b0 U', '2w1 7b0', 'F 8b=', '3b= 5w1', 'U 6w='], 3),
  D: position(['4w+ 3w1 7b+', '5b+ 7b0 6w0', '6w1 1b0 4b=', '1b- 5b1 3w=', '2w- 4w0 U', '3b0 U 2b1', 'U 2w1 1w-'], 6),
  E: position(
    [
      '5b0 2w0 U 3b0',
      '7w= 1b1 8w+ 4w1',
      '8b0 6w= 7b0 1w1',
      '9w1 8b1 5w1 2b0',
      '1w1 H 4b0 7w0',
      'Z 3b= 9b1 H',
      '2b= H 3w1 5b1',
      '3w1 4w0 2b- 9b=',
      '4b0 U 6w0 8w=',
    ],
    7,
  ),
  F: position(['4b0 Z', '5w1 3b1', '6b1 2w0', '1w1 5b=', '2b0 4w=', '3w0 U'], 5),
  G: position(
    [
      '5w1 6b1 7w0 4b0 2b0 Z',
      '6b0 7b0 U 8w0 1w1',
      'Z 5b1 8w= H 7w1',
      '7w= 8b1 H 1w1 5b1',
      '1b0 3w0 Z U 4w0',
      '2w1 1w0 Z 7b0 H',
      '4b= 2w1 1b1 6w1 3b0',
      'H 4w0 3b= 2b1 H',
    ],
    9,
  ),
}
