import type { IssuedPass } from './phone'

/** What a change to a tournament does to the roles and phone codes, which are kept in the central database. */
export type AccessChange =
  | { readonly type: 'add-owner'; readonly userId: string }
  | { readonly type: 'drop-member'; readonly userId: string }
  | { readonly type: 'issue-pass'; readonly pass: Omit<IssuedPass, 'maker'>; readonly madeBy: string }
  | { readonly type: 'revoke-pass'; readonly passId: string; readonly at: string }

export type StoredAccessChange = AccessChange & {
  /** The central database has the change once its row of the tournament has reached this revision. */
  readonly revision: number
  /** Who last made or moved the tournament as its owner, if that is known. */
  readonly lastOwnerId: string | undefined
}
