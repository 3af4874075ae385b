import type { Status } from '../../core/clubs/status'
import { fail, type Outcome, ok } from '../../core/outcome'
import type { Failure } from '../../schema/problems'
import { type Action, type Actor, authoriseInClub } from '../access'
import type { Change } from '../store/commit'
import type { Shelf } from '../store/database'
import type { Head } from '../store/head'
import { type JobRow, openJobs } from '../store/jobs'
import { endOrphansIn } from './hand-outs'
import { addOwner, dropMember } from './members'

/** Where a tournament is kept: in use, in the archive or the bin; in a club or not. */
export type Arrangement = { readonly status: Status } | { readonly club: string | null }

type Planned = Promise<Outcome<Change, Failure>>

export function actionFor(arrangement: Arrangement, from: Status): Action {
  if ('club' in arrangement) return 'manage-access'
  return arrangement.status === 'binned' || from === 'binned' ? 'delete' : 'archive'
}

/** Work under way is cancelled in the same batch, so that no late answer changes an archived tournament. */
async function withStatus(shelf: Shelf, head: Head, status: Status): Planned {
  if (status === head.status) return ok({})
  const cancelled = (job: JobRow): JobRow => ({ ...job, status: 'failed', error: { code: 'job-cancelled' } })
  const jobs = (await openJobs(shelf)).map(cancelled)
  return ok({ head: { status }, log: [{ kind: 'status-changed', status }], jobs, pairing: null })
}

/** A tournament in a club is the club's: whoever brings it in keeps only the role that they have there. */
async function inClub({ db, id }: Shelf, head: Head, actor: Actor, clubId: string | null): Planned {
  if (clubId === head.clubId) return ok({})
  if (clubId === null) {
    const alongside = [addOwner(db, id, actor.id), ...endOrphansIn(db, id)]
    return ok({ head: { clubId }, log: [{ kind: 'moved-out-of-club' }], alongside })
  }
  const club = await authoriseInClub(db, clubId, actor, 'editor')
  if (!club.ok) return fail(club.error)
  const log = [{ kind: 'moved-to-club', club: club.value.name } as const]
  return ok({ head: { clubId }, log, alongside: [dropMember(db, id, actor.id), ...endOrphansIn(db, id)] })
}

export const planArrangement = (shelf: Shelf, head: Head, actor: Actor, arrangement: Arrangement): Planned =>
  'club' in arrangement ? inClub(shelf, head, actor, arrangement.club) : withStatus(shelf, head, arrangement.status)
