import { restoreTournament } from '../../core/commands/restore'
import { MAX_RESTORE_BYTES, MAX_RESTORE_POINTS } from '../../core/model/limits'
import { fail, type Outcome, ok } from '../../core/outcome'
import type { Failure } from '../../schema/problems'
import type { TournamentStore } from '../base/database'
import { confirmedChangeOf } from '../object/decided'
import type { Change } from '../store/change'
import { dropRestorePoint, hasRoomForNamedPoint, listRestorePoints, readRestorePoint } from '../store/restore-points'
import type { Stored } from '../store/stored'

export async function planRestorePoint(store: TournamentStore, name: string): Promise<Outcome<Change, Failure>> {
  if (name && !(await hasRoomForNamedPoint(store))) {
    return fail({ code: 'named-points-are-full', limit: MAX_RESTORE_POINTS, megabytes: MAX_RESTORE_BYTES / 1_000_000 })
  }
  return ok({ restorePoint: { name }, log: [{ kind: 'restore-point-taken', name }] })
}

export async function planPointDeletion(store: TournamentStore, number: number): Promise<Outcome<Change, Failure>> {
  const point = (await listRestorePoints(store)).find((each) => each.number === number)
  if (!point) return fail({ code: 'not-found' })
  return ok({ alongside: dropRestorePoint(store, number), log: [{ kind: 'restore-point-deleted', name: point.name }] })
}

export async function planRestore(
  store: TournamentStore,
  { tournament }: Stored,
  number: number,
  confirm: readonly string[],
): Promise<Outcome<Change, Failure>> {
  const point = await readRestorePoint(store, number)
  if (!point) return fail({ code: 'not-found' })
  // Until the move has ended, nobody knows which section its players belong to.
  if (tournament.moves.open.length > 0) return fail({ code: 'move-under-way' })
  return confirmedChangeOf(restoreTournament(tournament, point.tournament, point.at), confirm)
}
