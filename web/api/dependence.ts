import { dequal } from 'dequal'
import type { CommandInput } from '../../core/commands'

/** These draw a line under all that came before: a round made, shown or reported without a change is a wrong one. */
const CONCLUDING: readonly CommandInput['type'][] = [
  'pair-round',
  'pair-again',
  'open-round-by-hand',
  'open-round-robin-round',
  'finish-hand-edit',
  'publish-round',
  'send-report',
  'send-late-games',
]

/** The thing that a command changes, where the next command for it starts from this one's value. */
function subjectOf(command: CommandInput): string | undefined {
  if (command.type === 'set-result') return `board ${command.round} ${command.board}`
  if (command.type === 'edit-player') return `player ${command.player}`
  return command.type === 'update-settings' ? 'settings' : undefined
}

const haveOneSubject = (one: CommandInput, other: CommandInput): boolean =>
  subjectOf(one) !== undefined && subjectOf(one) === subjectOf(other)

/** Whether a command was given on the strength of an earlier one, and so must not go without it. */
export const restsOn = (later: CommandInput, earlier: CommandInput): boolean =>
  CONCLUDING.includes(later.type) || haveOneSubject(later, earlier)

/** The same change again, any result for the same board, or any way of pairing the same round. */
export function supersedes(later: CommandInput, earlier: CommandInput): boolean {
  if (later.type === 'set-result') return haveOneSubject(later, earlier)
  if (later.type === 'pair-round' && earlier.type === 'pair-round') return later.round === earlier.round
  return dequal({ ...later, confirm: null, expect: null }, { ...earlier, confirm: null, expect: null })
}
