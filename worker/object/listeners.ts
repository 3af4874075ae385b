import { and, eq, sql } from 'drizzle-orm'
import { ok } from '../../core/outcome'
import { listeners } from '../../schema/tables/clubs'
import type { Session } from '../base/actor'
import { accountIdOf, admit, isStaffOf } from '../base/admission'
import type { Statement, TournamentStore } from '../base/database'
import { Line } from './line'
import { ifAllowed } from './requests'
import { acceptStaff, dismissStaff } from './staff-sockets'
import type { TournamentWriter } from './writer'

/** Does nothing unless the session is live and its account is on the staff. */
function noteListener({ central, id }: TournamentStore, session: Session): Statement {
  const userId = accountIdOf(central, session)
  return central
    .insert(listeners)
    .select(sql`select ${userId}, ${id} where ${isStaffOf(central, id, userId)}`)
    .onConflictDoNothing()
}

/**
 * A central table notes where each account has a socket, so that losing a role can close them all. Opening and closing
 * have a line of their own: they must not overtake each other, but closing needs no tournament loaded.
 */
export class Listeners {
  readonly #line = new Line()

  constructor(readonly writer: TournamentWriter) {}

  /** The role is read in the batch that notes the socket, so whoever takes the role away afterwards finds the note. */
  open(session: Session): Promise<Response> {
    const { writer } = this
    return this.#line.inTurn(async () => {
      const [admission] = await Promise.all([
        admit(writer.central, writer.id, session, [noteListener(writer, session)]),
        writer.current(),
      ])
      const accepted = await ifAllowed(writer, await writer.current(), admission, 'read', (_stored, _role, actor) =>
        ok(acceptStaff(writer.state, actor, session)),
      )
      return accepted.ok ? accepted.value : Response.json(accepted.error, { status: 403 })
    })
  }

  close(userId: string): Promise<void> {
    const { central, id, state } = this.writer
    return this.#line.inTurn(async () => {
      dismissStaff(state, userId)
      await central.delete(listeners).where(and(eq(listeners.userId, userId), eq(listeners.tournamentId, id)))
    })
  }
}
