import type { Tournament } from '../../core/model'
import type { Outcome } from '../../core/outcome'
import { roundOf } from '../../core/tournament/update'
import { hasBoards } from '../../core/waiting/decide-again'
import { insisting } from '../../core/waiting/loosening'
import { isPairing, keepingBoards } from '../../core/waiting/own-boards'
import { movingIds, type Renaming, renamed } from '../../core/waiting/renaming'
import type { ApiError } from '../../schema/problems'
import { type Decided, type Desk, decideHere, decideTicked } from './deciding'
import { givenAt, isInLine, isOffScreen, keepsItsBoards, type Unsent } from './unsent'

/** Works out the tournament on screen: the server's, with the waiting commands applied. */

export interface Replayed {
  readonly shown: Tournament
  /** The commands, with the ids and times that they need on top of this copy. */
  readonly unsent: readonly Unsent[]
  /** The keys of those that the server should accept as they are. */
  readonly sound: ReadonlySet<string>
}

type Applying = (before: Tournament, one: Unsent, desk: Desk) => Promise<Outcome<Decided, ApiError> | undefined>

/** Ids that nobody has, for those of a command that does not count. Whatever names them is refused. */
const unusedIdsFor = ({ order }: Unsent): number => 100_000_000 + (order % 100_000) * 8_000

export function withIdsFrom(one: Unsent, first: number, renaming: Map<number | string, number | string>): Unsent {
  const ids = one.effect.ids
  if (ids && ids.first !== first) for (const [old, next] of movingIds(ids, first)) renaming.set(old, next)
  const [command, effect] = [renamed(one.command, renaming), renamed(one.effect, renaming)]
  if (ids && ids.first !== first) return { ...one, command, effect: { ...effect, ids: { ...ids, first } } }
  return command === one.command && effect === one.effect ? one : { ...one, command, effect }
}

/**
 * A colleague may have paired the same boards first. The round then has their time, which later commands must expect.
 */
export function pairedAtOf(tournament: Tournament, one: Unsent): [own: string, real: string][] {
  const rounds = one.effect.rounds
  const real = rounds?.[0] && hasBoards(tournament, rounds) && roundOf(tournament, rounds[0].number)?.pairedAt
  return real && real !== givenAt(one) ? [[givenAt(one), real]] : []
}

const withOwnBoards: Applying = async (before, { command, effect, order }, desk) =>
  isPairing(command) && effect.rounds
    ? decideTicked(before, { order, command: keepingBoards(before, command, effect.rounds) }, desk)
    : undefined

async function replayWith(
  start: Tournament,
  unsent: readonly Unsent[],
  desk: Desk,
  [first, otherwise]: readonly [Applying, Applying],
  known: Renaming,
): Promise<Replayed> {
  const [renaming, sound, amended] = [new Map(known), new Set<string>(), [] as Unsent[]]
  let shown = start
  for (const old of unsent) {
    const one = withIdsFrom(old, shown.nextId, old.effect.ids ? new Map(renaming) : renaming)
    const asGiven = await first(shown, one, desk)
    const decided = asGiven?.ok ? asGiven : await otherwise(shown, one, desk)
    const named = old.effect.ids ? withIdsFrom(old, decided?.ok ? shown.nextId : unusedIdsFor(old), renaming) : one
    const reliedOnUpTo = decided?.ok ? undefined : (old.reliedOnUpTo ?? unsent.at(-1)?.order)
    amended.push(reliedOnUpTo === old.reliedOnUpTo ? named : { ...named, reliedOnUpTo })
    if (asGiven?.ok) sound.add(one.key)
    if (!decided?.ok) continue
    shown = decided.value.tournament
    for (const [own, real] of pairedAtOf(shown, one)) renaming.set(own, real)
  }
  return { shown, unsent: amended, sound }
}

const AS_IT_STANDS: readonly [Applying, Applying] = [
  async (before, one, desk) => (isInLine(one) ? decideHere(before, one, desk) : undefined),
  async (before, one, desk) => (keepsItsBoards(one) ? withOwnBoards(before, one, desk) : undefined),
]

export const replay = (
  start: Tournament,
  unsent: readonly Unsent[],
  desk: Desk,
  renaming: Renaming = new Map(),
): Promise<Replayed> => replayWith(start, unsent, desk, AS_IT_STANDS, renaming)

const COME_WHAT_MAY: readonly [Applying, Applying] = [
  decideTicked,
  async (before, one, desk) =>
    (await withOwnBoards(before, one, desk)) ??
    decideTicked(before, { order: one.order, command: insisting(before, one.command) }, desk),
]

/** The tournament on screen just before a command first left it, and the `order` of the last command in it. */
export interface LastWhole {
  readonly tournament: Tournament
  readonly upTo: number
}

export interface Everything {
  readonly tournament: Tournament
  /** How many of the commands it lacks. */
  readonly leftOut: number
}

async function replayAll(start: Tournament, unsent: readonly Unsent[], desk: Desk): Promise<Everything> {
  const all = await replayWith(start, unsent, { ...desk, role: 'owner' }, COME_WHAT_MAY, new Map())
  return { tournament: all.shown, leftOut: all.unsent.filter(isOffScreen).length }
}

/**
 * The server's tournament with every command, refused or not. If they no longer fit it, as when their round was
 * unpaired, it is the tournament that they were given on.
 */
export async function withEverything(
  copy: Tournament,
  unsent: readonly Unsent[],
  whole: LastWhole | undefined,
  desk: Desk,
): Promise<Everything> {
  const present = await replayAll(copy, unsent, desk)
  if (present.leftOut === 0 || !whole) return present
  const earlier = await replayAll(
    whole.tournament,
    unsent.filter(({ order }) => order > whole.upTo),
    desk,
  )
  return earlier.leftOut < present.leftOut ? earlier : present
}
