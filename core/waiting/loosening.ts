import type { CommandInput } from '../commands'
import { merge } from '../merge'
import type { Tournament } from '../model'
import { playerOf, roundOf } from '../tournament/update'

/** Ways to fit a waiting command to a tournament that others have changed. */

type Edit = Extract<CommandInput, { type: 'edit-player' | 'update-settings' }>

export const isEdit = (command: CommandInput): command is Edit =>
  command.type === 'edit-player' || command.type === 'update-settings'

/**
 * The edit on top of a colleague's, field by field. `clashes` if both have changed the same one, which then has ours.
 */
export function merged(tournament: Tournament, edit: Edit): { command: CommandInput; clashes: boolean } {
  const present: object = (edit.type === 'edit-player' ? playerOf(tournament, edit.player) : tournament.settings) ?? {}
  const { value, overridden } = merge({ ...present, ...edit.expect }, { ...present, ...edit.changes }, present)
  const changes = Object.fromEntries(Object.entries(value).filter(([field]) => field in edit.changes))
  return { command: { ...edit, changes, expect: undefined }, clashes: overridden.length > 0 }
}

/** A result belongs to its two players, whichever board they have by now. */
export function atTheirBoard<Given extends CommandInput>(tournament: Tournament, given: Given): Given {
  const command: CommandInput = given
  if (command.type !== 'set-result' || !command.expect?.white || !command.expect.black) return given
  const { white, black } = command.expect
  const board = roundOf(tournament, command.round)?.boards.find((each) => each.white === white && each.black === black)
  return board && board.number !== command.board ? { ...given, board: board.number } : given
}

function onSameSides<Game extends { expect?: object | undefined }>(game: Game): Game {
  const sides = Object.entries(game.expect ?? {}).filter(([seen]) => seen === 'white' || seen === 'black')
  return { ...game, expect: sides.length > 0 ? Object.fromEntries(sides) : undefined }
}

/** The command without the old values that it expects, so that it replaces a colleague's. A game keeps its sides. */
export function insisting(tournament: Tournament, given: CommandInput): CommandInput {
  const command = atTheirBoard(tournament, given)
  if (isEdit(command)) return merged(tournament, command).command
  if (command.type === 'set-results') return { ...command, results: command.results.map(onSameSides) }
  // The schedule on the wall follows the order that the desk saw, whatever the ratings have become.
  if (command.type === 'set-starting-numbers' && command.order) return { ...command, method: 'hand' }
  return 'expect' in command ? onSameSides(command) : command
}
