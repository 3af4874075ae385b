import { haveOneSubject } from './dependence'
import { isInLine, type Unsent, withNewKey } from './unsent'

/** A result that was corrected or undone while it waited. Only its last value is weighed against somebody else's. */

/** The later results for the same game, up to the next pairing, which rests on the value that it had then. */
export function correctionsOf(first: Unsent, all: readonly Unsent[]): Unsent[] {
  if (first.command.type !== 'set-result') return []
  const later = all.filter((one) => one.order > first.order && isInLine(one))
  const end = later.find(({ effect }) => effect.rounds)?.order ?? Infinity
  return later.filter(({ order, command }) => order < end && haveOneSubject(command, first.command))
}

/** One command from the first's old value to the last's new one. Nothing, if those are the same. */
export function asOne(first: Unsent, last: Unsent): Unsent[] {
  if (first.command.type !== 'set-result' || last.command.type !== 'set-result') return [first]
  const { expect } = first.command
  if (last.command.result === expect?.result) return []
  const log = last.effect.log.map((facts) => ({ ...facts, from: expect?.result }))
  const command = { ...last.command, expect }
  return [{ ...withNewKey(first), command, effect: { ...first.effect, log } }]
}
