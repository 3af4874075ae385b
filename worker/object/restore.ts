import { fail, type Outcome } from '../../core/outcome'
import { restoreTournament } from '../../core/tournament/restore'
import type { Failure } from '../../schema/problems'
import type { Change } from '../store/commit'
import type { Shelf } from '../store/database'
import type { Stored } from '../store/load'
import { readRestorePoint } from '../store/restore-points'
import { changeOf } from './decided'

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
