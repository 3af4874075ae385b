import type { Statement, TournamentStore } from '../base/database'
import { updateAgenda } from './agenda'
import type { Derivations } from './change'
import { type HeadRow, insertHead, updateHead } from './head'
import { updateListIndex } from './list-index'

const isListedAlike = (one: HeadRow, other: HeadRow): boolean =>
  one.visibility === other.visibility &&
  one.clubId === other.clubId &&
  one.searchText === other.searchText &&
  // The index does not hold the round. This only mends it once a round, should older code have passed it by.
  one.listing?.round === other.listing?.round &&
  one.listing?.lastDay === other.listing?.lastDay

/**
 * The directory is the central database's `tournaments` table, which lists every tournament. These statements turn its
 * row from `before` into `row`, along with all that must change there at the same moment.
 */
export function writeToDirectory(
  store: TournamentStore,
  before: HeadRow | undefined,
  row: HeadRow,
  derivations: Derivations,
): [Statement, ...Statement[]] {
  const { accessChange } = row
  const isNew = (accessChange?.revision ?? 0) > (before?.revision ?? 0)
  const isAboutAccess = accessChange && (isNew || before?.clubId !== row.clubId)
  return [
    before ? updateHead(store.central, row) : insertHead(store.central, row),
    ...(before && isListedAlike(before, row) ? [] : updateListIndex(store.central, store.id, row)),
    ...updateAgenda(store.central, before, row),
    ...(isAboutAccess ? derivations.changeAccess(store, accessChange, isNew) : []),
  ]
}
