import type { CommandInput } from '../commands'
import type { Tournament } from '../model'
import { hasResults } from '../tournament/boards'
import type { PrintedRound } from '../tournament/printed-round'
import { roundOf } from '../tournament/update'

/** The two ways on for a pairing whose boards the server does not have: to keep them, or to take the engine's. */

export type Pairing = Extract<CommandInput, { type: 'pair-round' | 'pair-again' | 'keep-boards' }>

export type Keeping = Extract<Pairing, { type: 'keep-boards' }>

export const isPairing = (command: CommandInput): command is Pairing =>
  ['pair-round', 'pair-again', 'keep-boards'].includes(command.type)

export function withEnginesBoards(command: Pairing): Exclude<Pairing, Keeping> {
  if (command.type !== 'keep-boards') return command
  const { rounds: _, reason: _reason, again, expect, postponeBlanks, ...options } = command
  return again ? { ...options, type: 'pair-again', expect } : { ...options, type: 'pair-round', postponeBlanks }
}

export function keepingBoards(tournament: Tournament, command: Pairing, rounds: PrintedRound[]): Keeping {
  const plain = withEnginesBoards(command)
  const round = rounds[0]?.number ?? plain.round
  const present = roundOf(tournament, round)
  const pairedAt = present?.pairedAt ?? null
  // Once a colleague has redone the round or games have been played, it can no longer be paired afresh.
  const again = plain.type === 'pair-again' && !!present && pairedAt === plain.expect?.pairedAt && !hasResults(present)
  return { ...plain, type: 'keep-boards', round, rounds, again, expect: { pairedAt } }
}
