import { type Arrival, arrive } from '../../core/festivals/arrive'
import type { Arrived } from '../../core/model'
import { fail, type Outcome, ok } from '../../core/outcome'
import type { Failure } from '../../schema/problems'
import type { Actor } from '../base/actor'
import { confirmedChangeOf } from '../object/decided'
import type { AsyncOutcome } from '../object/requests'
import type { TournamentWriter } from '../object/writer'
import { earlierAnswer } from '../store/answers'
import type { Change } from '../store/change'
import type { Stored } from '../store/stored'

/**
 * The new section's side of a move. Only another section's object calls this. The rights in both were checked when the
 * move began, so that a role which ends halfway leaves nobody between sections.
 */

export interface Delivery extends Arrival {
  readonly by: Actor
  readonly confirm: readonly string[]
}

/** What one section's object asks of another's. */
export interface Receiver {
  checkMove(delivery: Delivery): Promise<Failure | null>
  receiveMove(delivery: Delivery): AsyncOutcome<readonly Arrived[]>
}

function planArrival(stored: Stored | null, delivery: Delivery): Outcome<Change, Failure> {
  if (stored?.head.status !== 'active') {
    const cause = stored?.head.status === 'archived' ? 'archived' : 'gone'
    return fail({ code: 'section-is-closed', section: delivery.section, cause })
  }
  return confirmedChangeOf(arrive(stored.tournament, delivery), delivery.confirm)
}

/** Why the section would refuse the move as it stands. */
export async function checkMove(writer: TournamentWriter, delivery: Delivery): Promise<Failure | null> {
  const planned = planArrival(await writer.current(), delivery)
  return planned.ok ? null : planned.error
}

const arrivalsIn = (stored: Stored | null, { move }: Delivery): Arrived[] =>
  stored?.tournament.moves.arrivals.filter((arrival) => arrival.move === move) ?? []

/** Every repeat gets the first answer. A refusal is kept too, or a late repeat could enter someone who has gone back. */
export function receiveMove(writer: TournamentWriter, delivery: Delivery): AsyncOutcome<readonly Arrived[]> {
  const sender = { actor: delivery.by, once: { key: `move ${delivery.move}`, fingerprint: delivery.move } }
  return writer.inOrder(async (stored) => {
    const arrived = arrivalsIn(stored, delivery)
    if (arrived.length > 0) return ok(arrived)
    const earlier = stored && (await earlierAnswer(writer, sender))
    if (earlier?.ok === false) return earlier
    const planned = planArrival(stored, delivery)
    const staged = stored && writer.stage(stored, sender, planned)
    if (staged) await writer.store([staged], [])
    return planned.ok ? ok(arrivalsIn(staged?.after ?? null, delivery)) : planned
  })
}
