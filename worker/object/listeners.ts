import { and, eq } from 'drizzle-orm'
import { ok } from '../../core/outcome'
import { listeners } from '../../schema/tables/clubs'
import { authorise } from '../base/access'
import type { Actor } from '../base/actor'
import type { TournamentStore } from '../base/database'
import { authorised } from './requests'
import { acceptStaff, dismissStaff } from './staff-sockets'
import { TournamentWriter } from './writer'

/** A table notes where each account has a socket, so that losing a role can close them all. */

async function noteListener({ db, id }: TournamentStore, userId: string): Promise<void> {
  await db.insert(listeners).values({ userId, tournamentId: id }).onConflictDoNothing()
}

async function forgetListener({ db, id }: TournamentStore, userId: string): Promise<void> {
  await db.delete(listeners).where(and(eq(listeners.userId, userId), eq(listeners.tournamentId, id)))
}

export async function openStaffSocket(writer: TournamentWriter, actor: Actor): Promise<Response> {
  const accepted = await authorised(writer, actor, 'read', async ({ head }) => {
    await noteListener(writer, actor.id)
    // Someone who took the role away since the first check may have missed the row above, so check again.
    const role = await authorise(writer, head, actor, 'read')
    return role.ok ? ok(acceptStaff(writer.state, actor)) : role
  })
  return accepted.ok ? accepted.value : new Response(null, { status: 404 })
}

/** It waits its turn, so it also closes a socket that is being opened. */
export const closeStaffSockets = (writer: TournamentWriter, userId: string): Promise<void> =>
  writer.inOrder(() => {
    dismissStaff(writer.state, userId)
    return forgetListener(writer, userId)
  })
