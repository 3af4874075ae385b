import { and, desc, eq, or, sql } from 'drizzle-orm'
import type { Listing } from '../../core/public/listing'
import { searchTerms } from '../../core/search'
import { tournaments } from '../../schema/tables/tournaments'
import type { ListPage } from '../../web/public/pages/list'
import type { Site } from '../../web/public/visit'
import { database } from '../base/database'
import { MemoryCache } from '../base/memory-cache'
import type { PublicContext } from './edge'
import { POINTER_SECONDS } from './pointer'

export const LIST_QUERY = ['q', 'page']

const PAGE_SIZE = 50
const MAX_PAGE = 1_000
/** Keeps the statement within D1's 100 parameters. */
const MAX_WORDS = 8

const pages = new MemoryCache<ListPage>(1_000_000, (page) => 300 * (page.tournaments.length + 1))

/** Uses `instr`, because D1 limits a `LIKE` pattern to 50 bytes, and a `%` in the query would be a wildcard there. */
async function search(db: D1Database, query: string, page: number): Promise<ListPage> {
  const words = searchTerms(query)
    .slice(0, MAX_WORDS)
    .map((term) => or(...term.map((spelling) => sql`instr(${tournaments.searchText}, ${spelling}) > 0`)))
  const rows = await database(db)
    .select({ slug: tournaments.slug, listing: tournaments.listing })
    .from(tournaments)
    .where(and(eq(tournaments.visibility, 'listed'), ...words))
    .orderBy(desc(sql`json_extract(${tournaments.listing}, '$.lastDay')`), tournaments.slug)
    .limit(PAGE_SIZE + 1)
    .offset((page - 1) * PAGE_SIZE)
  return {
    tournaments: rows.slice(0, PAGE_SIZE).map(({ slug, listing }) => ({ slug, ...(listing as Listing) })),
    nextPage: rows.length > PAGE_SIZE ? page + 1 : null,
  }
}

/** The listed tournaments that match `?q=`, a page at a time. */
export async function listedTournaments(c: PublicContext, { url }: Site): Promise<ListPage> {
  const query = url.searchParams.get('q') ?? ''
  const page = Math.min(Math.max(Number.parseInt(url.searchParams.get('page') ?? '', 10) || 1, 1), MAX_PAGE)
  const key = `${Math.floor(Date.now() / (POINTER_SECONDS * 1000))} ${page} ${query}`
  return pages.get(key) ?? pages.load(key, c.executionCtx, () => search(c.env.DB, query, page))
}
