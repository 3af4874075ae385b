import { and, eq, inArray, ne, type SQL, type SQLWrapper, sql } from 'drizzle-orm'
import { festivalSections, festivals } from '../../schema/tables/festivals'
import { listings, listingWords } from '../../schema/tables/listings'
import { tournaments } from '../../schema/tables/tournaments'
import type { Database, Statement } from '../base/database'
import { asList } from './pieces'

type Summary = Pick<typeof tournaments.$inferInsert, 'visibility' | 'listing'>

/** Counting down from here puts the latest day first in an ascending index. */
const AFTER_ALL_DAYS = 99_999_999

const dayKey = (day: string | null): string =>
  String(AFTER_ALL_DAYS - Number(day?.replaceAll('-', '') ?? 0)).padStart(8, '0')

/** What a row of `tournaments` is found by: its own words, and those of its festival's name. */
const SEARCH_TEXT = sql`tournaments.search_text || coalesce((
  select ' ' || festivals.search_text from ${festivalSections} join ${festivals} on festivals.id = festival_id
  where festival_sections.tournament_id = tournaments.id), '')`

/** The rows that `listing_words` should have for these tournaments. */
const wordsOf = (ids: SQLWrapper): SQL => sql`
  select tournament_id, value from ${listings}, json_each('[' || replace(json_quote(search_text), ' ', '","') || ']')
  where ${inArray(listings.tournamentId, ids)} and value <> ''`

const updateWords = (db: Database, ids: SQLWrapper): Statement[] => [
  db
    .delete(listingWords)
    .where(and(inArray(listingWords.tournamentId, ids), sql`(tournament_id, word) not in (${wordsOf(ids)})`)),
  db.insert(listingWords).select(wordsOf(ids)).onConflictDoNothing(),
]

/**
 * Brings the index of the public list in line with a tournament's row in the central database. The statements belong
 * in the batch that writes that row, after it. They write only what differs, and so nothing for a result.
 */
export function updateListIndex(db: Database, id: string, { visibility, listing }: Summary): Statement[] {
  if (visibility !== 'listed' || !listing) {
    return [listings, listingWords].map((table) => db.delete(table).where(eq(table.tournamentId, id)))
  }
  const place = sql`${dayKey(listing.lastDay)} || slug`
  return [
    db
      .insert(listings)
      .select(sql`select null, id, club_id, ${place}, ${SEARCH_TEXT} from ${tournaments} where id = ${id}`)
      .onConflictDoUpdate({
        target: listings.tournamentId,
        set: { clubId: sql`excluded.club_id`, place: sql`excluded.place`, searchText: sql`excluded.search_text` },
        setWhere: sql`(club_id, place, search_text) is not (excluded.club_id, excluded.place, excluded.search_text)`,
      }),
    ...updateWords(db, asList([id])),
  ]
}

/** For the batch in which these tournaments join or leave a festival, or their festival gets another name, after that. */
export function updateFestivalWords(db: Database, ids: SQLWrapper): Statement[] {
  const searchText = sql`(select ${SEARCH_TEXT} from ${tournaments} where tournaments.id = listings.tournament_id)`
  const isOutdated = and(inArray(listings.tournamentId, ids), ne(listings.searchText, searchText))
  return [db.update(listings).set({ searchText }).where(isOutdated), ...updateWords(db, ids)]
}
