import type { CommandInput } from '../commands'
import { merge } from '../merge'
import type { Board, Match, ParticipantId, Tournament } from '../model'
import { playerOf, playersById, roundOf } from '../tournament/update'

/** Ways to fit a waiting command to a tournament that others have changed. */

type Edit = Extract<CommandInput, { type: 'edit-player' | 'update-players' | 'update-settings' }>

interface MergedEdit {
  readonly command: CommandInput
  readonly clashes: boolean
}

export const isEdit = (command: CommandInput): command is Edit =>
  command.type === 'edit-player' || command.type === 'update-players' || command.type === 'update-settings'

function onTopOf(
  present: object,
  edit: { changes: object; expect?: object | undefined },
): { changes: object; clashes: boolean } {
  const { value, overridden } = merge({ ...present, ...edit.expect }, { ...present, ...edit.changes }, present)
  const changes = Object.fromEntries(Object.entries(value).filter(([field]) => field in edit.changes))
  return { changes, clashes: overridden.length > 0 }
}

/** Its log entry does not hold every old value, so it goes on expecting them: those that there are now. */
function mergedUpdates(tournament: Tournament, edit: Extract<Edit, { type: 'update-players' }>): MergedEdit {
  const players = playersById(tournament)
  const parts = edit.updates.map(({ player, ...update }) => {
    const present = players.get(player) ?? {}
    const { changes, clashes } = onTopOf(present, update)
    const expect = Object.fromEntries(Object.entries(present).filter(([field]) => field in changes))
    return { update: { player, changes, expect }, clashes }
  })
  return {
    command: { ...edit, updates: parts.map(({ update }) => update) },
    clashes: parts.some(({ clashes }) => clashes),
  }
}

/**
 * The edit on top of a colleague's, field by field. `clashes` if both have changed the same one, which then has ours.
 */
export function merged(tournament: Tournament, edit: Edit): MergedEdit {
  if (edit.type === 'update-players') return mergedUpdates(tournament, edit)
  const present: object = (edit.type === 'edit-player' ? playerOf(tournament, edit.player) : tournament.settings) ?? {}
  const { changes, clashes } = onTopOf(present, edit)
  return { command: { ...edit, changes, expect: undefined }, clashes }
}

interface Sides {
  readonly white?: ParticipantId | null | undefined
  readonly black?: ParticipantId | null | undefined
}

/** What is said of a game or a match belongs to its two sides, whichever number they have by now. */
export function atTheirBoard<Given extends CommandInput>(tournament: Tournament, given: Given): Given {
  const command: CommandInput = given
  const round = 'round' in command && command.round ? roundOf(tournament, command.round) : undefined
  if (!round) return given
  const numberOf = (items: readonly (Board | Match)[], { white, black }: Sides = {}): number | undefined =>
    white && black ? items.find((each) => each.white === white && each.black === black)?.number : undefined
  const found = (game: { board: number; expect?: Sides | undefined }): { board: number } => ({
    board: numberOf(round.boards, game.expect) ?? game.board,
  })
  if (command.type === 'set-results') {
    return { ...given, results: command.results.map((game) => ({ ...game, ...found(game) })) }
  }
  if ('board' in command) return { ...given, ...found(command) }
  return 'match' in command ? { ...given, match: numberOf(round.matches, command.expect) ?? command.match } : given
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
