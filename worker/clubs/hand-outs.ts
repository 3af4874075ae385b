import { and, eq, gt, inArray, isNotNull, isNull, not, type SQL, type SQLWrapper } from 'drizzle-orm'
import { invitations } from '../../schema/tables/clubs'
import { phonePasses } from '../../schema/tables/phone'
import { mayStill } from '../base/access'
import type { Database, Statement } from '../base/database'
import { scopesAround } from '../base/scopes'

/**
 * A phone code or an invitation ends for good when its maker loses the right to make it. Put these statements last in
 * every batch that may take a right away. Put them also in a batch that makes a code or an invitation, since its maker
 * may have lost the right after it was checked.
 */

export const isValidPass = (now: string): SQL | undefined =>
  and(isNull(phonePasses.revokedAt), gt(phonePasses.expiresAt, now))

function endLapsedHandOuts(db: Database, whichPasses: SQL, whichInvitations: SQL): Statement[] {
  const now = new Date().toISOString()
  const mayMakePass = mayStill(db, phonePasses.madeBy, phonePasses.tournamentId, 'manage-phones')
  const mayInvite = mayStill(db, invitations.invitedBy, invitations.scopeId, 'manage-access')
  return [
    db
      .update(phonePasses)
      .set({ revokedAt: now })
      .where(and(whichPasses, isValidPass(now), isNotNull(phonePasses.madeBy), not(mayMakePass))),
    db.delete(invitations).where(and(whichInvitations, not(mayInvite))),
  ]
}

export const endLapsedHandOutsOf = (db: Database, userId: string): Statement[] =>
  endLapsedHandOuts(db, eq(phonePasses.madeBy, userId), eq(invitations.invitedBy, userId))

/** `ids` is a list for `in`, of tournaments and festivals. */
export const endLapsedHandOutsAmong = (db: Database, ids: SQLWrapper): Statement[] =>
  endLapsedHandOuts(db, inArray(phonePasses.tournamentId, ids), inArray(invitations.scopeId, ids))

/** A role in a festival rests on those in its sections, so it may end with a role in one of them. */
export const endLapsedHandOutsIn = (db: Database, tournamentId: string): Statement[] =>
  endLapsedHandOutsAmong(db, scopesAround(db, tournamentId))
