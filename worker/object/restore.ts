import { MAX_RESTORE_BYTES, MAX_RESTORE_POINTS } from '../../core/model/limits'
import { fail, type Outcome, ok } from '../../core/outcome'
import { restoreTournament } from '../../core/tournament/restore'
import type { Failure } from '../../schema/problems'
import type { Change } from '../store/commit'
import type { Shelf } from '../store/database'
import type { Stored } from '../store/load'
import { dropRestorePoint, hasRoomForNamedPoint, listRestorePoints, readRestorePoint } from '../store/restore-points'
import { changeOf } from './decided'

export async function planRestorePoint(shelf: Shelf, name: string): Promise<Outcome<Change, Failure>> {
  if (name && !(await hasRoomForNamedPoint(shelf))) {
    return fail({ code: 'named-points-are-full', limit: MAX_RESTORE_POINTS, megabytes: MAX_RESTORE_BYTES / 1_000_000 })
  }
  return ok({ restorePoint: { name }, log: [{ kind: 'restore-point-taken', name }] })
}

export async function planPointDeletion(shelf: Shelf, number: number): Promise<Outcome<Change, Failure>> {
  const point = (await listRestorePoints(shelf)).find((each) => each.number === number)
  if (!point) return fail({ code: 'not-found' })
  return ok({ alongside: dropRestorePoint(shelf, number), log: [{ kind: 'restore-point-deleted', name: point.name }] })
}

export async function planRestore(
  shelf: Shelf,
  { tournament }: Stored,
  number: number,
  confirm: readonly string[],
): Promise<Outcome<Change, Failure>> {
  const point = await readRestorePoint(shelf, number)
  if (!point) return fail({ code: 'not-found' })
  const decision = restoreTournament(tournament, point.tournament, point.at)
  const { warnings } = decision
  const confirmed = warnings.every(({ code }) => confirm.includes(code))
  return confirmed ? changeOf(decision) : fail({ code: 'needs-confirmation', warnings })
}
