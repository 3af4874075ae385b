import type { Tournament } from '../../core/model'
import { fail, type Outcome } from '../../core/outcome'
import { announce, checkAgain } from '../../core/systems/dutch/preview/announce'
import { classify, fixedBoardsOf } from '../../core/systems/dutch/preview/classify'
import type { AnnounceOrder } from '../../schema/contracts/preview'
import type { Failure } from '../../schema/problems'
import type { Actor } from '../base/actor'
import { confirmedChangeOf } from '../object/decided'
import type { TournamentWriter } from '../object/writer'
import type { Change } from '../store/change'
import { OUTDATED } from './job'
import { readSeatings } from './store'
import { survey } from './survey'

/** Runs in the object's turn, so no result can come in between finding the fixed boards and storing them. */
export async function planAnnouncement(
  writer: TournamentWriter,
  tournament: Tournament,
  actor: Actor,
  { action, stamp, confirm = [] }: AnnounceOrder,
): Promise<Outcome<Change, Failure>> {
  const surveyed = await survey(writer, tournament)
  if (!surveyed.ok) return surveyed
  const { state, question, slices, results } = surveyed.value
  if (stamp !== undefined && stamp !== state.stamp) return fail(OUTDATED)
  const seatings = state.done === state.total && (await readSeatings(writer, slices, results))
  if (!seatings) return fail({ code: 'preview-not-ready' })

  const fixed = fixedBoardsOf(classify(question, seatings))
  const context = { now: new Date().toISOString(), actor: actor.name }
  const decision = action === 'check' ? checkAgain(tournament, fixed) : announce(tournament, fixed, context)
  return confirmedChangeOf(decision, confirm)
}
