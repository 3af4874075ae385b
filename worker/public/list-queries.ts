import { and, eq, gt, or, type SQL, sql } from 'drizzle-orm'
import { hasTerms, searchTerms } from '../../core/search'
import { clubs } from '../../schema/tables/clubs'
import { listings, listingWords } from '../../schema/tables/listings'
import type { PublicClub } from '../../web/public/pages/club'
import type { ListPage } from '../../web/public/pages/list'
import type { Database } from '../base/database'
import { described, festivalsOf, type IsEarlier, listedOf } from './list-rows'

/** Reads the public lists from their index. No query reads more rows as more tournaments are listed. */

const PAGE_SIZE = 50
const MOST_ON_CLUB_PAGE = 200

/** A page's number costs a row for each tournament before it, so numbers end here and bookmarks take over. */
const NUMBERED_PAGES = 100
/** This plus the number of a listing is a bookmark: the page that begins after that listing. */
const FIRST_BOOKMARK = 1_000_000

/** How many listings one request searches through in order, and the most that a rare word may have. */
const STRETCH = 2_500
/** Keeps a statement within D1's 100 parameters. */
const MAX_WORDS = 8
const MAX_WORDS_COUNTED = 4

/** The spellings of one word that was typed. */
type Term = readonly string[]

/** Where a page begins: after a place in the list, and then past this many matches. */
interface Start {
  readonly after: string
  readonly skip: number
}

type Entry = Pick<typeof listings.$inferSelect, 'number' | 'place'>

const inOrder = (after: string): SQL => sql`select * from ${listings} where place > ${after} order by place`

const onePage = (skip: number): SQL => sql`limit ${PAGE_SIZE + 1} offset ${skip}`

/** Uses `instr`, because D1 limits a `LIKE` pattern to 50 bytes, and a `%` in the query would be a wildcard there. */
const hasEvery = (terms: readonly Term[]): SQL | undefined =>
  and(...terms.map((term) => or(...term.map((spelling) => sql`instr(search_text, ${spelling}) > 0`))))

const longestFirst = (one: string, other: string): number => other.length - one.length

/** The ids of the tournaments with a word that begins with the term. Punctuation may have cut a spelling into several. */
function withWord(term: Term): SQL {
  const starts = term.map((spelling) => spelling.split(' ').sort(longestFirst)[0])
  const ranges = starts.map((start) => sql`(word >= ${start} and word < ${`${start}\u{10ffff}`})`)
  return sql`select tournament_id from ${listingWords} where ${or(...ranges)}`
}

/** The term that the fewest tournaments have, unless all are common. Counting stops where common begins. */
async function rarestOf(db: Database, terms: readonly Term[]): Promise<Term | undefined> {
  const counted = terms.toSorted(([one = ''], [other = '']) => longestFirst(one, other)).slice(0, MAX_WORDS_COUNTED)
  const each = counted.map((term) => sql`(select count(*) from (${withWord(term)} limit ${STRETCH + 1}))`)
  const [counts = []] = await db.values<number[]>(sql`select ${sql.join(each, sql`, `)}`)
  const rare = counts.filter((count) => count <= STRETCH)
  // A term that begins no word may be the middle of one, so another rare term finds more.
  const fewest = rare.some(Boolean) ? Math.min(...rare.filter(Boolean)) : 0
  return counted[counts.indexOf(fewest)]
}

async function startOf(db: Database, page: number): Promise<Start | undefined> {
  if (page <= NUMBERED_PAGES) return { after: '', skip: (page - 1) * PAGE_SIZE }
  const isMarked = eq(listings.number, page - FIRST_BOOKMARK)
  const marked = await db.select({ place: listings.place }).from(listings).where(isMarked).get()
  return marked && { after: marked.place, skip: 0 }
}

/** `chosen` gives one row more than a page, if there is one. */
async function pageOf(db: Database, chosen: SQL, terms: readonly Term[], page: number): Promise<ListPage> {
  const rows = await described<Entry>(db, chosen)
  const shown = rows.slice(0, PAGE_SIZE)
  const last = rows.length > PAGE_SIZE ? shown.at(-1) : undefined
  const nextPage = last && (page < NUMBERED_PAGES ? page + 1 : FIRST_BOOKMARK + last.number)
  const isEarlier: IsEarlier = ({ place, searchText }) =>
    page > 1 && place < (shown[0]?.place ?? '') && hasTerms(searchText, terms)
  const festivals = await festivalsOf(db, shown, isEarlier)
  const inFestivals = new Set(festivals.flatMap(({ sections }) => sections.map(({ slug }) => slug)))
  // The name of a festival that is not listed must find nothing.
  const found = shown.filter(({ slug, ownText }) => inFestivals.has(slug) || hasTerms(ownText, terms))
  return { tournaments: found.map(listedOf), festivals, nextPage: nextPage ?? null }
}

/** The bookmark at which the next stretch begins, if the list goes on. */
async function pageAfterStretch(db: Database, { after }: Start): Promise<number | null> {
  const [last, next] = await db
    .select({ number: listings.number })
    .from(listings)
    .where(gt(listings.place, after))
    .orderBy(listings.place)
    .limit(2)
    .offset(STRETCH - 1)
  return last && next ? FIRST_BOOKMARK + last.number : null
}

/**
 * Looks through one stretch of the list, where any part of a word is found. A rare word adds every tournament that has
 * it, however old. If all the words are common, the next page goes on with the next stretch.
 */
async function search(db: Database, terms: readonly Term[], page: number, start: Start): Promise<ListPage> {
  const rarest = await rarestOf(db, terms)
  const stretch = sql`select * from (${inOrder(start.after)} limit ${STRETCH})`
  const candidates = rarest
    ? sql`${stretch} union all select * from ${listings} where tournament_id in (${withWord(rarest)})`
    : stretch
  const matches = sql`
    select distinct * from (${candidates}) where place > ${start.after} and ${hasEvery(terms)} order by place`
  const found = await pageOf(db, sql`${matches} ${onePage(start.skip)}`, terms, page)
  return rarest || found.nextPage ? found : { ...found, nextPage: await pageAfterStretch(db, start) }
}

/** The listed tournaments that match a query. Null for a page that cannot be reached by that number. */
export async function readListPage(db: Database, query: string, page: number): Promise<ListPage | null> {
  const start = await startOf(db, page)
  if (!start) return null
  const terms = searchTerms(query).slice(0, MAX_WORDS)
  if (terms.length > 0) return search(db, terms, page, start)
  return pageOf(db, sql`${inOrder(start.after)} ${onePage(start.skip)}`, terms, page)
}

export async function readClubPage(db: Database, slug: string): Promise<PublicClub | null> {
  const latest = sql`
    select * from ${listings} where club_id = (select id from ${clubs} where slug = ${slug})
    order by place limit ${MOST_ON_CLUB_PAGE}`
  const [club, rows] = await Promise.all([
    db.select({ name: clubs.name, about: clubs.about }).from(clubs).where(eq(clubs.slug, slug)).get(),
    described(db, latest),
  ])
  return club ? { ...club, tournaments: rows.map(listedOf), festivals: await festivalsOf(db, rows) } : null
}
