import { depart, travellersOf } from '../../core/commands/moves/leave'
import type { OpenMove, ParticipantId, Tournament } from '../../core/model'
import { fail, type Outcome, ok } from '../../core/outcome'
import { departureOf, isOnTheWay, stayersAmong } from '../../core/tournament/moves'
import { playersAndTeams } from '../../core/tournament/update'
import type { Section } from '../../schema/contracts/festival'
import type { Moved } from '../../schema/contracts/move'
import type { Failure } from '../../schema/problems'
import type { Sender } from '../base/actor'
import { confirmedChangeOf } from '../object/decided'
import { type AsyncOutcome, changeOnce } from '../object/requests'
import type { TournamentWriter } from '../object/writer'
import { askSection, deliver, deliveryOf, rememberMoves } from './deliver'

export interface MoveOrder {
  readonly ids: readonly ParticipantId[]
  readonly from: Section
  readonly to: Section
  readonly confirm: readonly string[]
}

/** An id is never given out twice, so even without a key a repeat is known by those who have already gone there. */
function stillToGo(tournament: Tournament, { ids, to }: MoveOrder): ParticipantId[] {
  const present = new Set(stayersAmong(tournament, playersAndTeams(tournament)).map(({ id }) => id))
  return ids.filter((id) => {
    const departure = present.has(id) ? undefined : departureOf(tournament, id)
    return !(departure?.to === to.id && (departure.arrivedAs || isOnTheWay(tournament, departure)))
  })
}

/** Asking first means that a refusal hardly ever has to be undone. */
async function whyNotTaken(writer: TournamentWriter, move: OpenMove, order: MoveOrder): Promise<Failure | null> {
  const tournament = (await writer.current())?.tournament
  const travellers = tournament && travellersOf(tournament, stillToGo(tournament, order))
  if (!tournament || !travellers?.ok || travellers.value.length === 0) return null
  const delivery = deliveryOf(tournament, move, travellers.value, order.to.label)
  return askSection(writer, order.to.id, (other) => other.checkMove(delivery))
}

function outcomeOf(tournament: Tournament, { ids, to }: MoveOrder): Outcome<Moved, Failure> {
  const asked = ids.flatMap((id) => departureOf(tournament, id) ?? [])
  const moved = asked.flatMap(({ id, name, arrivedAs, ...where }) =>
    arrivedAs && where.to === to.id ? { id, name, arrivedAs } : [],
  )
  if (moved.length < ids.length) return fail({ code: 'move-was-undone', section: to.label })
  // A team's players are not asked for by id.
  const moves = new Set(asked.map(({ move }) => move))
  const all = tournament.moves.departures.filter(({ move }) => moves.has(move))
  return ok({ moved, leftBehind: all.flatMap(({ leftBehind }) => leftBehind) })
}

export async function moveAway(writer: TournamentWriter, sender: Sender, order: MoveOrder): AsyncOutcome<Moved> {
  const move: OpenMove = { id: crypto.randomUUID(), by: sender.actor, from: order.from.label, confirm: order.confirm }
  const refusal = await whyNotTaken(writer, move, order)
  const left = await changeOnce(writer, sender, 'move-players', async ({ tournament }) => {
    const travellers = travellersOf(tournament, stillToGo(tournament, order))
    if (!travellers.ok) return travellers
    if (travellers.value.length === 0) return ok({})
    if (refusal) return fail(refusal)
    const departure = confirmedChangeOf(depart(tournament, travellers.value, move, order.to), order.confirm)
    // The alarm is set before the commit, so that the move goes on even if the object dies right after.
    if (departure.ok) await rememberMoves(writer.state)
    return departure
  })
  if (!left.ok) return left

  const tournament = (await writer.current())?.tournament
  if (!tournament) return fail({ code: 'not-found' })
  const ours = new Set(order.ids.map((id) => departureOf(tournament, id)?.move))
  for (const open of tournament.moves.open.filter(({ id }) => ours.has(id))) {
    const refused = await deliver(writer, tournament, open)
    if (refused) return fail(refused)
  }
  return outcomeOf((await writer.current())?.tournament ?? tournament, order)
}
