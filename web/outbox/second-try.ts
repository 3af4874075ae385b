import type { CommandInput } from '../../core/commands'
import type { Tournament } from '../../core/model'
import { type Outcome, ok } from '../../core/outcome'
import { effectOf } from '../../core/waiting/effect'
import { insisting } from '../../core/waiting/loosening'
import { isPairing, keepingBoards, withEnginesBoards } from '../../core/waiting/own-boards'
import type { ApiError } from '../../schema/problems'
import { newKey } from '../network/request'
import { type Decided, type Desk, decideTicked } from './deciding'
import { replay, withIdsFrom } from './replay'
import type { Unsent } from './unsent'

/** A refused command, decided afresh in its place, so that the arbiter can see what sending it again would do. */

export interface SecondTry {
  /** The tournament with the commands before it. */
  readonly before: Tournament
  /** Its `warnings` still need the arbiter's ticks. */
  readonly outcome: Outcome<Decided & { readonly unsent: Unsent }, ApiError>
}

/** A pairing has two: with the boards that it made here, or with those that the engine gives now. */
export type Way = 'afresh' | 'own-boards'

function commandFor(before: Tournament, { command, effect }: Unsent, way: Way): CommandInput {
  if (!isPairing(command)) return insisting(before, command)
  return way === 'own-boards' && effect.rounds
    ? keepingBoards(before, command, effect.rounds)
    : withEnginesBoards(command)
}

/** The tick for erasing results covers only those that it named. */
function losingNoMore({ command, warnings }: Decided): CommandInput {
  if (command.type !== 'keep-boards') return command
  const results = warnings.find((warning) => warning.code === 'keeping-erases-results')?.games.length ?? 0
  return { ...command, expect: { ...command.expect, results } }
}

export async function secondTry(
  copy: Tournament,
  all: readonly Unsent[],
  one: Unsent,
  way: Way,
  desk: Desk,
): Promise<SecondTry> {
  const { order } = one
  const earlier = all.filter((other) => other.order < order)
  const { shown: before } = await replay(copy, earlier, desk)
  const fresh = commandFor(before, one, way)
  // Ticks that were given for the first pairing do not cover what other boards break.
  const decided = await decideTicked(
    before,
    { order, command: isPairing(fresh) ? { ...fresh, confirm: [] } : fresh },
    desk,
  )
  if (!decided.ok) return { before, outcome: decided }
  const command = losingNoMore(decided.value)
  const { solved } = decided.value
  const unsent = { key: newKey(), order, command, effect: effectOf(before, command, decided.value, copy), solved }
  // The commands behind it still name the players that it adds by these ids.
  const named = withIdsFrom(unsent, one.effect.ids?.first ?? before.nextId, new Map())
  return { before, outcome: ok({ ...decided.value, unsent: named }) }
}
