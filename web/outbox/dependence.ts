import { dequal } from 'dequal'
import type { CommandInput } from '../../core/commands'
import type { Effect } from '../../core/waiting/effect'
import { movingIds, renamed } from '../../core/waiting/renaming'
import { isInLine, type Unsent } from './unsent'

/** These depend on every earlier command: a round that is paired or published with one missing is wrong. */
const CONCLUDING: readonly CommandInput['type'][] = [
  'pair-round',
  'pair-again',
  'open-round-by-hand',
  'open-round-robin-round',
  'finish-hand-edit',
  'publish-round',
]

/** What a command changes, if a later command for the same thing builds on the new value. */
function subjectOf(command: CommandInput): string | undefined {
  if (command.type === 'set-result')
    return `game ${command.round} ${command.expect?.white ?? command.board} ${command.expect?.black}`
  if (command.type === 'edit-player') return `player ${command.player}`
  return command.type === 'update-settings' ? 'settings' : undefined
}

export const haveOneSubject = (one: CommandInput, other: CommandInput): boolean =>
  subjectOf(one) !== undefined && subjectOf(one) === subjectOf(other)

const names = ({ command }: Unsent, ids: Effect['ids']): boolean =>
  !!ids && renamed(command, new Map(movingIds(ids, 1))) !== command

/** Whether a command depends on an earlier one that has not gone, and so must not go without it. */
function restsOn(later: Unsent, earlier: Unsent): boolean {
  if (names(later, earlier.effect.ids)) return true
  // What was not on screen cannot be built on, so a command that mends its way goes ahead of it.
  if (later.order > (earlier.reliedOnUpTo ?? Infinity)) return false
  const isConcluding = CONCLUDING.includes(later.command.type)
  return !!earlier.effect.rounds || isConcluding || haveOneSubject(later.command, earlier.command)
}

/** Those that go to the server by themselves. The rest are out of the line, or wait for the arbiter's word on one that is. */
export function freeToGo(all: readonly Unsent[]): Unsent[] {
  const held: Unsent[] = []
  return all.filter((one) => {
    const isHeld = !isInLine(one) || held.some((earlier) => restsOn(one, earlier))
    if (isHeld) held.push(one)
    return !isHeld
  })
}

/** While this holds, a copy from the server might have a command that still waits here, which would then show twice. */
export const awaitsVerdict = (all: readonly Unsent[]): boolean =>
  all.some(({ isInDoubt }) => isInDoubt) || freeToGo(all).length > 0

/** Whether a command replaces an earlier one: the same change, a result of the same game, or pairing the same round. */
export function supersedes(later: CommandInput, earlier: CommandInput): boolean {
  if (later.type === 'set-result') return haveOneSubject(later, earlier)
  if (later.type === 'pair-round' && earlier.type === 'pair-round') return later.round === earlier.round
  return dequal({ ...later, confirm: null, expect: null }, { ...earlier, confirm: null, expect: null })
}
