import { and, inArray } from 'drizzle-orm'
import { sessions } from '../../schema/tables/accounts'
import { isLive, isStaffOf } from '../base/admission'
import type { TournamentStore } from '../base/database'
import { logError } from '../base/log'
import { asList } from '../store/pieces'
import { staffSockets, type Ticket } from './staff-sockets'

const CHECKED_EVERY_MS = 60_000

/**
 * Ending a session or a role closes its sockets at once, but that call can fail, and a session also ends by its age. So
 * a socket that is being sent changes is checked again each minute. It never rejects.
 */
export async function closeLapsedSockets({ central, id }: TournamentStore, state: DurableObjectState): Promise<void> {
  const now = Date.now()
  const due = staffSockets(state)
    .map((socket) => ({ socket, ...(socket.deserializeAttachment() as Ticket) }))
    .filter(({ checkedAt }) => now - checkedAt >= CHECKED_EVERY_MS)
  if (due.length === 0) return
  const tokens = asList(due.map(({ token }) => token))
  try {
    const valid = await central
      .select({ token: sessions.token })
      .from(sessions)
      .where(and(inArray(sessions.token, tokens), isLive(), isStaffOf(central, id, sessions.userId)))
    for (const { socket, token } of due) {
      if (valid.some((each) => each.token === token))
        socket.serializeAttachment({ token, checkedAt: now } satisfies Ticket)
      else socket.close(1000)
    }
  } catch (error) {
    logError('sockets-not-checked', { tournamentId: id }, error)
  }
}
