import { dequal } from 'dequal'
import type { CommandInput } from '../../core/commands'

/** These depend on every earlier command: a round that is paired, published or reported with one missing is wrong. */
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

/** What a command changes, if a later command for the same thing builds on the new value. */
function subjectOf(command: CommandInput): string | undefined {
  if (command.type === 'set-result') return `board ${command.round} ${command.board}`
  if (command.type === 'edit-player') return `player ${command.player}`
  return command.type === 'update-settings' ? 'settings' : undefined
}

const haveOneSubject = (one: CommandInput, other: CommandInput): boolean =>
  subjectOf(one) !== undefined && subjectOf(one) === subjectOf(other)

/** Whether a command depends on an earlier one, and so must not be sent without it. */
export const restsOn = (later: CommandInput, earlier: CommandInput): boolean =>
  CONCLUDING.includes(later.type) || haveOneSubject(later, earlier)

/** Whether a command replaces an earlier one: the same change, a result on the same board, or pairing the same round. */
export function supersedes(later: CommandInput, earlier: CommandInput): boolean {
  if (later.type === 'set-result') return haveOneSubject(later, earlier)
  if (later.type === 'pair-round' && earlier.type === 'pair-round') return later.round === earlier.round
  return dequal({ ...later, confirm: null, expect: null }, { ...earlier, confirm: null, expect: null })
}
