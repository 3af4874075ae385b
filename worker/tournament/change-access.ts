import { and, eq, notExists, or, sql } from 'drizzle-orm'
import type { AccessChange, StoredAccessChange } from '../../schema/contracts/access-change'
import { users } from '../../schema/tables/accounts'
import { members } from '../../schema/tables/clubs'
import { tournaments } from '../../schema/tables/tournaments'
import type { Statement, TournamentStore } from '../base/database'
import { endLapsedHandOutsIn } from '../clubs/hand-outs'
import { addOwner, dropMember } from '../clubs/members'
import { insertPass, revokePass } from '../phone/passes'

function statementFor(store: TournamentStore, change: AccessChange): Statement {
  switch (change.type) {
    case 'add-owner':
      return addOwner(store.central, store.id, change.userId)
    case 'drop-member':
      return dropMember(store.central, store.id, change.userId)
    case 'issue-pass':
      return insertPass(store, change.pass, change.madeBy)
    case 'revoke-pass':
      return revokePass(store, change.passId, change.at)
  }
}

/**
 * Makes the account the owner of a tournament that has none. That happens if its club was deleted while it moved there,
 * or if the databases were restored to either side of a move.
 */
function keepOwned({ central, id }: TournamentStore, userId: string): Statement {
  const club = central.select({ id: tournaments.clubId }).from(tournaments).where(eq(tournaments.id, id))
  const isOwner = and(eq(members.role, 'owner'), or(eq(members.scopeId, id), eq(members.scopeId, club)))
  const isOwnerless = notExists(central.select().from(members).where(isOwner))
  return central
    .insert(members)
    .select(sql`select ${id}, id, 'owner' from ${users} where id = ${userId} and ${isOwnerless}`)
    .onConflictDoUpdate({ target: [members.scopeId, members.userId], set: { role: 'owner' } })
}

export const changeAccess = (store: TournamentStore, latest: StoredAccessChange, isNew: boolean): Statement[] => [
  ...(isNew ? [statementFor(store, latest)] : []),
  ...(latest.lastOwnerId ? [keepOwned(store, latest.lastOwnerId)] : []),
  ...endLapsedHandOutsIn(store.central, store.id),
]
