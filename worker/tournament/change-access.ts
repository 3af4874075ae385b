import type { AccessChange } from '../../schema/contracts/access-change'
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

export const changeAccess = (store: TournamentStore, change: AccessChange): Statement[] => [
  statementFor(store, change),
  ...endLapsedHandOutsIn(store.central, store.id),
]
