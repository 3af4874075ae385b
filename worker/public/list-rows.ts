import { eq, inArray, type SQL, sql } from 'drizzle-orm'
import type { Listed, ListedFestival, StoredListing } from '../../core/public/list-lines'
import { festivalSections, festivals } from '../../schema/tables/festivals'
import { listings } from '../../schema/tables/listings'
import { tournaments } from '../../schema/tables/tournaments'
import type { Database } from '../base/database'
import { asList } from '../store/pieces'

/** Turns the tournaments that an index has chosen into what a list shows. */

export interface Row {
  readonly slug: string
  readonly listing: string
  /** Without the name of its festival. */
  readonly ownText: string
  readonly festivalId: string | null
}

export const listedOf = ({ slug, listing }: Row): Listed => ({ slug, ...(JSON.parse(listing) as StoredListing) })

/** Describes rows with a `tournament_id` and a `place` to order by. A cross join makes SQLite begin with those. */
export const described = <Chosen>(db: Database, chosen: SQL): Promise<(Row & Chosen)[]> =>
  db.all<Row & Chosen>(sql`
    select chosen.*, slug, listing, tournaments.search_text as ownText, festival_id as festivalId
    from (${chosen}) as chosen cross join ${tournaments} on id = chosen.tournament_id
    left join ${festivalSections} on festival_sections.tournament_id = id
    where visibility = 'listed' order by place`)

/** Whether an earlier page has the section with this entry in the index. */
export type IsEarlier = (entry: { readonly place: string; readonly searchText: string }) => boolean

/** The festivals of these rows, except those with a section that only its link may lead to. */
export async function festivalsOf(
  db: Database,
  rows: readonly Row[],
  isEarlier: IsEarlier = () => false,
): Promise<ListedFestival[]> {
  const ids = [...new Set(rows.flatMap(({ festivalId }) => festivalId ?? []))]
  if (ids.length === 0) return []
  const all = await db
    .select({
      festival: { id: festivals.id, slug: festivals.slug, name: festivals.name },
      section: { slug: tournaments.slug, visibility: tournaments.visibility, listing: tournaments.listing },
      entry: { place: listings.place, searchText: listings.searchText },
    })
    .from(festivals)
    .innerJoin(festivalSections, eq(festivalSections.festivalId, festivals.id))
    .innerJoin(tournaments, eq(tournaments.id, festivalSections.tournamentId))
    .leftJoin(listings, eq(listings.tournamentId, tournaments.id))
    .where(inArray(festivals.id, asList(ids)))
    .orderBy(festivalSections.position)
  return ids.flatMap((id) => {
    const own = all.filter(({ festival, section }) => festival.id === id && section.visibility !== 'private')
    if (!own[0] || own.some(({ section }) => section.visibility !== 'listed')) return []
    const { slug, name } = own[0].festival
    const sections = own.flatMap(({ section }) => (section.listing ? { slug: section.slug, ...section.listing } : []))
    return { slug, name, sections, isOnEarlierPage: own.some(({ entry }) => entry && isEarlier(entry)) }
  })
}
