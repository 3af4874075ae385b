import { z } from 'zod'
import type { LogEntry } from '../../facts/log'
import type { Numbering, Player, PlayerId, Tournament } from '../../model'
import { playerId } from '../../model/fields'
import { MAX_PLAYERS } from '../../model/limits'
import { accept, defineCommand, refuse } from '../../tournament/decision'
import { initialOrder } from '../../tournament/initial-order'
import { afterDrawing, shuffled } from '../../tournament/lots'
import { inPairingOrder, newNumbering, numberInOrder } from '../../tournament/numbers'
import { playersById } from '../../tournament/update'

export const NUMBERING_METHODS = ['rating', 'entry', 'lot', 'present', 'hand'] as const
export type NumberingMethod = (typeof NUMBERING_METHODS)[number]

const MAX_SEED = 2 ** 32 - 1

/** The players from number 1 down. A lot is drawn on the entry order, so its seed alone repeats it. */
export function orderBy(tournament: Tournament, method: NumberingMethod, seed = 0): readonly Player[] {
  const { players, settings } = tournament
  if (method === 'rating') return players.toSorted(initialOrder(settings))
  if (method === 'entry') return players
  return method === 'lot' ? shuffled(players, seed) : inPairingOrder(tournament)
}

/** Whether numbering again by this method would leave every player's number as it is. */
export function givesPresentNumbers(tournament: Tournament, method: 'rating' | 'entry'): boolean {
  const present = inPairingOrder(tournament)
  return orderBy(tournament, method).every((player, index) => player === present[index])
}

/** Numbers that were given by rating or entry count as such only while that method would still give them. */
export function methodInUse(tournament: Tournament): NumberingMethod {
  const origin = tournament.numbering?.origin ?? null
  if (origin === null) return 'rating'
  return (origin === 'rating' || origin === 'entry') && givesPresentNumbers(tournament, origin) ? origin : 'present'
}

export function numbersLogEntry(tournament: Tournament, method: NumberingMethod): LogEntry {
  const order = inPairingOrder(tournament)
  const seed = tournament.numbering?.seed ?? null
  const names = order.map(({ name }) => name)
  return { kind: 'starting-numbers-set', method, seed, names, players: order.map(({ id }) => id) }
}

export function withStartingNumbers(
  tournament: Tournament,
  order: readonly Player[],
  origin: Numbering['origin'],
  seed: number | null = null,
): Tournament {
  return { ...numberInOrder(tournament, order), numbering: { ...newNumbering(origin), seed } }
}

/** Undefined unless the ids name every player once. */
function listed(tournament: Tournament, ids: readonly PlayerId[]): Player[] | undefined {
  const players = playersById(tournament)
  const order = [...new Set(ids)].flatMap((id) => players.get(id) ?? [])
  return order.length === ids.length && order.length === players.size ? order : undefined
}

export const setStartingNumbers = defineCommand({
  role: 'editor',
  schema: z.object({
    type: z.literal('set-starting-numbers'),
    method: z.enum(NUMBERING_METHODS),
    /** Repeats a lot that was drawn elsewhere; without it the server draws. */
    seed: z.int().min(0).max(MAX_SEED).optional(),
    /** From number 1 down: the choice itself by hand, and otherwise the preview that the sender saw. */
    order: z.array(playerId).max(MAX_PLAYERS).optional(),
  }),
  decide(tournament, { method, ...command }, context) {
    if (tournament.settings.system !== 'round-robin') return refuse({ code: 'not-a-round-robin' })
    if (tournament.rounds.length > 0) return refuse({ code: 'starting-numbers-are-final' })
    if (method === 'present' && !tournament.numbering) return refuse({ code: 'no-present-numbers' })
    const seed = command.seed ?? context.seed
    const order = method === 'hand' ? listed(tournament, command.order ?? []) : orderBy(tournament, method, seed)
    if (!order) return refuse({ code: 'order-is-incomplete' })
    if (command.order && command.order.join() !== order.map(({ id }) => id).join()) return refuse({ code: 'stale' })
    const numbered =
      method === 'present' ? tournament : withStartingNumbers(tournament, order, method, method === 'lot' ? seed : null)
    return accept(method === 'lot' ? afterDrawing(numbered) : numbered, numbersLogEntry(numbered, method))
  },
})
