import { closeMove } from '../../core/commands/moves/return'
import { originOf } from '../../core/festivals/arrive'
import type { OpenMove, Tournament, Traveller } from '../../core/model'
import { travellersIn } from '../../core/tournament/moves'
import type { Failure } from '../../schema/problems'
import { objectNamed } from '../base/env'
import { logError } from '../base/log'
import { withinDeadline } from '../base/passing'
import { wakeBy } from '../object/job-dispatch'
import type { TournamentWriter } from '../object/writer'
import type { Stored } from '../store/stored'
import type { Delivery, Receiver } from './receive'

/**
 * A move is stored in the section that is left, in the commit that removes its players. From there it is delivered until
 * the other section has answered. No turn is held meanwhile, so two sections can send each other players at once.
 */

const RETRY_MS = 5_000
const ANSWER_DEADLINE_MS = 20_000

export const rememberMoves = (state: DurableObjectState): Promise<void> => wakeBy(state, Date.now() + RETRY_MS)

export async function resumeMoves(state: DurableObjectState, { tournament }: Stored): Promise<void> {
  if (tournament.moves.open.length > 0) await rememberMoves(state)
}

export const askSection = <Answer>(
  { env }: TournamentWriter,
  id: string,
  question: (section: Receiver) => Promise<Answer>,
): Promise<Answer> => withinDeadline(question(objectNamed<Receiver>(env, id)), ANSWER_DEADLINE_MS)

export const deliveryOf = (
  tournament: Tournament,
  { id, by, from, confirm }: OpenMove,
  travellers: readonly Traveller[],
  section: string,
): Delivery => ({
  move: id,
  by,
  confirm,
  travellers,
  section,
  today: new Date().toISOString().slice(0, 10),
  from: originOf(tournament, from),
})

/** Gives the other section's refusal, if any. If this throws, the move stays open. */
export async function deliver(
  writer: TournamentWriter,
  tournament: Tournament,
  move: OpenMove,
): Promise<Failure | null> {
  const party = tournament.moves.departures.filter((departure) => departure.move === move.id)
  const { to = '', section = '' } = party[0] ?? {}
  const delivery = deliveryOf(tournament, move, travellersIn(party), section)
  const answer = await askSection(writer, to, (other) => other.receiveMove(delivery))
  await writer.inOrder(async (stored) => {
    const closed = stored && closeMove(stored.tournament, move.id, answer.ok ? answer.value : null)
    if (!closed || closed.tournament === stored.tournament) return
    await writer.commit(stored, { actor: move.by }, { tournament: closed.tournament, log: closed.log })
  })
  return answer.ok ? null : answer.error
}

/** Throws unless every open move has ended. One section that is down holds up no move to another. */
export async function finishMoves(writer: TournamentWriter): Promise<void> {
  // The turn waits for a commit under way, which may be a move's.
  const tournament = await writer.inOrder((stored) => stored?.tournament)
  const deliveries = tournament?.moves.open.map((move) => deliver(writer, tournament, move)) ?? []
  await Promise.allSettled(deliveries)
  await Promise.all(deliveries)
}

/** The alarm's share: it repeats until no move is open. */
export async function checkOnMoves(writer: TournamentWriter): Promise<void> {
  try {
    await finishMoves(writer)
  } catch (error) {
    logError('move-not-finished', { tournamentId: writer.id }, error)
    await rememberMoves(writer.state)
  }
}
