import type { Status } from '../../core/facts/status'
import { fail, type Outcome, ok } from '../../core/outcome'
import type { Failure } from '../../schema/problems'
import { type Action, authorise, authoriseInClub } from '../base/access'
import type { Actor } from '../base/actor'
import type { TournamentStore } from '../base/database'
import type { AsyncOutcome } from '../object/requests'
import { authorised } from '../object/requests'
import { TournamentWriter } from '../object/writer'
import type { Answer } from '../store/answers'
import type { Change } from '../store/commit'
import { type JobRow } from '../store/jobs'
import type { Head } from '../store/stored'
import { endLapsedHandOutsIn } from './hand-outs'
import { addOwner, dropMember, dropStaff } from './members'

/** A move of a tournament: to the archive, the bin or back into use, or into or out of a club. */
export type Arrangement = { readonly status: Status } | { readonly club: string | null }

type Planned = Promise<Outcome<Change, Failure>>

function actionFor(arrangement: Arrangement, from: Status): Action {
  if ('club' in arrangement) return 'manage-access'
  return arrangement.status === 'binned' || from === 'binned' ? 'delete' : 'archive'
}

/** Work under way is cancelled in the same batch, so that no late answer changes an archived tournament. */
async function withStatus(writer: TournamentWriter, head: Head, status: Status): Planned {
  if (status === head.status) return ok({})
  const cancelled = (job: JobRow): JobRow => ({ ...job, status: 'failed', error: { code: 'job-cancelled' } })
  const jobs = writer.jobs.all().map(cancelled)
  return ok({ head: { status }, log: [{ kind: 'status-changed', status }], jobs, pairing: null })
}

/** A club owns its tournaments, so whoever moves one in keeps only the role that they have in the club. */
async function inClub({ db, id }: TournamentStore, head: Head, actor: Actor, clubId: string | null): Planned {
  if (clubId === head.clubId) return ok({})
  if (clubId === null) {
    const alongside = [addOwner(db, id, actor.id), ...endLapsedHandOutsIn(db, id)]
    return ok({ head: { clubId }, log: [{ kind: 'moved-out-of-club' }], alongside })
  }
  const club = await authoriseInClub(db, clubId, actor, 'editor')
  if (!club.ok) return fail(club.error)
  const log = [{ kind: 'moved-to-club', club: club.value.name } as const]
  return ok({ head: { clubId }, log, alongside: [dropMember(db, id, actor.id), ...endLapsedHandOutsIn(db, id)] })
}

const planArrangement = (writer: TournamentWriter, head: Head, actor: Actor, arrangement: Arrangement): Planned =>
  'club' in arrangement ? inClub(writer, head, actor, arrangement.club) : withStatus(writer, head, arrangement.status)

/**
 * It does not use `changeOnce`, because it must work on an archived tournament, and the right that it needs depends on
 * the present status.
 */
export function arrange(writer: TournamentWriter, actor: Actor, arrangement: Arrangement): Promise<Answer> {
  return writer.inOrder(async (stored) => {
    if (!stored) return fail({ code: 'not-found' })
    const role = await authorise(writer, stored.head, actor, actionFor(arrangement, stored.head.status))
    const change = role.ok ? await planArrangement(writer, stored.head, actor, arrangement) : role
    return change.ok ? ok(await writer.commit(stored, { actor }, change.value)) : change
  })
}

export const removeFromBin = (writer: TournamentWriter, actor: Actor): AsyncOutcome<void> =>
  authorised<void>(writer, actor, 'delete', async ({ head }) =>
    head.status === 'binned' ? ok(await writer.remove(dropStaff(writer.db, writer.id))) : fail({ code: 'not-in-bin' }),
  )
