import { tournamentsOn } from './sections'

/** None for a page that shows no tournament. */
type Revision = string | undefined

/** Revisions are digests and have no order, so of two the later is the one that was last known to be true. */
const confirmed = new Map<Revision, number>()

export const confirmedAt = (revision: Revision): number => confirmed.get(revision) ?? 0

export function confirm(revision: Revision, at = Date.now()): void {
  confirmed.set(revision, Math.max(at, confirmedAt(revision)))
}

/** A festival's page vouches for each of its sections too. */
export function confirmPage(page: Document, at?: number): void {
  confirm(page.body.dataset.revision, at)
  for (const { revision } of tournamentsOn(page)) if (revision) confirm(revision, at)
}

/** A copy that is possibly old may be older than what is in view, and hold what has since been withdrawn. */
export const isOlder = (revision: Revision, shown: Revision): boolean => confirmedAt(revision) < confirmedAt(shown)

/** The earliest that a marked copy can have been checked, since its age is rounded down. */
export const checkOf = (askedAt: number, seconds: string): number => askedAt - (Number(seconds) + 1) * 1000
