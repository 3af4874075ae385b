import { and, eq, sql } from 'drizzle-orm'
import { listings, listingWords } from '../../schema/tables/listings'
import { tournaments } from '../../schema/tables/tournaments'
import type { Database, Statement } from '../base/database'

type Summary = Pick<typeof tournaments.$inferInsert, 'visibility' | 'listing' | 'searchText'>

/** Counting down from here puts the latest day first in an ascending index. */
const AFTER_ALL_DAYS = 99_999_999

const dayKey = (day: string | null): string =>
  String(AFTER_ALL_DAYS - Number(day?.replaceAll('-', '') ?? 0)).padStart(8, '0')

/**
 * Brings the index of the public list in line with a tournament's row in the central database. The statements belong
 * in the batch that writes that row, after it. They write only what differs, and so nothing for a result.
 */
export function updateListIndex(db: Database, id: string, { visibility, listing, searchText }: Summary): Statement[] {
  const isOwnWord = eq(listingWords.tournamentId, id)
  if (visibility !== 'listed' || !listing) {
    return [db.delete(listings).where(eq(listings.tournamentId, id)), db.delete(listingWords).where(isOwnWord)]
  }
  const words = sql`json_each(${JSON.stringify(searchText.split(' ').filter(Boolean))})`
  const place = sql`${dayKey(listing.lastDay)} || slug`
  return [
    db
      .insert(listings)
      .select(sql`select null, id, club_id, ${place}, ${searchText} from ${tournaments} where id = ${id}`)
      .onConflictDoUpdate({
        target: listings.tournamentId,
        set: { clubId: sql`excluded.club_id`, place: sql`excluded.place`, searchText: sql`excluded.search_text` },
        setWhere: sql`(club_id, place, search_text) is not (excluded.club_id, excluded.place, excluded.search_text)`,
      }),
    db.delete(listingWords).where(and(isOwnWord, sql`word not in (select value from ${words})`)),
    // Without a `where`, SQLite would take the `on` of the conflict clause for that of a join.
    db.insert(listingWords).select(sql`select ${id}, value from ${words} where true`).onConflictDoNothing(),
  ]
}
