import { eq } from 'drizzle-orm'
import { dayAt, instantOf } from '../../core/tournament/days'
import { agenda } from '../../schema/tables/listings'
import type { Database, Statement } from '../base/database'
import type { HeadRow } from './head'

const LATER_ROUNDS = 2

/** All that a tournament's place on the agenda depends on. Null if it has none. */
function basisOf(row: HeadRow | undefined): string | null {
  if (row?.visibility !== 'listed' || !row.listing || row.listing.finished) return null
  const { round, announced } = row.listing
  return [round, announced?.roundDay, announced?.timeZone].join()
}

/**
 * A round without a date is taken to be played on the day that it came into play. If it did so out of sight, the change
 * before this one is the best guess. So listing an event that was abandoned long ago does not make it live.
 */
function dayOfPlay(before: HeadRow | undefined, { listing, updatedAt }: HeadRow): string | undefined {
  if (!listing?.announced) return undefined
  const { roundDay, timeZone } = listing.announced
  if (roundDay || listing.round === 0) return roundDay ?? undefined
  const isNewRound = !before || listing.round > (before.listing?.round ?? listing.round)
  return dayAt(isNewRound ? updatedAt : before.updatedAt, timeZone)
}

/** For the batch that turns the directory's row from `before` into `row`. Most results change nothing here. */
export function updateAgenda(db: Database, before: HeadRow | undefined, row: HeadRow): Statement[] {
  if (basisOf(before) === basisOf(row)) return []
  const { id, listing } = row
  const date = basisOf(row) && dayOfPlay(before, row)
  if (!date || !listing?.announced) return [db.delete(agenda).where(eq(agenda.tournamentId, id))]
  const set = {
    stage: Math.min(listing.round, LATER_ROUNDS),
    dayStart: instantOf({ date, time: '00:00' }, listing.announced.timeZone),
  }
  return [
    db
      .insert(agenda)
      .values({ tournamentId: id, ...set })
      .onConflictDoUpdate({ target: agenda.tournamentId, set }),
  ]
}
