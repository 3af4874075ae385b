import type { Status } from '../../core/facts/status'
import { fail, type Outcome, ok } from '../../core/outcome'
import type { Failure } from '../../schema/problems'
import { type Action, authoriseInClub } from '../base/access'
import type { Actor } from '../base/actor'
import { authoriseByDirectory } from '../base/admission'
import type { TournamentStore } from '../base/database'
import { type AsyncOutcome, authorised } from '../object/requests'
import { TournamentWriter } from '../object/writer'
import type { Answer } from '../store/answers'
import type { Change } from '../store/change'
import type { JobRow } from '../store/jobs'
import type { Head, Stored } from '../store/stored'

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
async function inClub({ central }: TournamentStore, head: Head, actor: Actor, clubId: string | null): Planned {
  if (clubId === head.clubId) return ok({})
  const userId = actor.id
  if (clubId === null) {
    return ok({ head: { clubId }, log: [{ kind: 'moved-out-of-club' }], access: { type: 'add-owner', userId } })
  }
  const club = await authoriseInClub(central, clubId, actor, 'editor')
  if (!club.ok) return fail(club.error)
  const log = [{ kind: 'moved-to-club', club: club.value.name } as const]
  return ok({ head: { clubId }, log, access: { type: 'drop-member', userId } })
}

const planArrangement = (writer: TournamentWriter, head: Head, actor: Actor, arrangement: Arrangement): Planned =>
  'club' in arrangement ? inClub(writer, head, actor, arrangement.club) : withStatus(writer, head, arrangement.status)

/** Databases that were restored to different moments can list a tournament that is gone. Its owner clears that away. */
async function removeMissing(writer: TournamentWriter, actor: Actor): Promise<Answer> {
  const allowed = await authoriseByDirectory(writer.env, writer.id, actor, 'delete')
  if (!allowed.ok) return allowed
  await writer.inOrder((stored) => (stored ? undefined : writer.remove()))
  return ok({ revision: 0 })
}

/**
 * It does not use `changeOnce`, because it must work on an archived tournament, and the right that it needs depends on
 * the present status.
 */
export async function arrange(writer: TournamentWriter, actor: Actor, arrangement: Arrangement): Promise<Answer> {
  const isBinning = 'status' in arrangement && arrangement.status === 'binned'
  if (isBinning && !(await writer.current())) return removeMissing(writer, actor)
  const action = ({ head }: Stored): Action => actionFor(arrangement, head.status)
  return authorised(writer, actor, action, async (stored) => {
    const change = await planArrangement(writer, stored.head, actor, arrangement)
    return change.ok ? writer.commit(stored, { actor }, change.value) : change
  })
}

export const removeFromBin = (writer: TournamentWriter, actor: Actor): AsyncOutcome<void> =>
  authorised<void>(writer, actor, 'delete', async ({ head }) =>
    head.status === 'binned' ? ok(await writer.remove()) : fail({ code: 'not-in-bin' }),
  )
