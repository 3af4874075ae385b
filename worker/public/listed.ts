import { tournaments } from '../../schema/tables/tournaments'
import type { ListPage } from '../../web/public/pages/list'
import type { Site } from '../../web/public/visit'
import { database } from '../base/database'
import { MemoryCache } from '../base/memory-cache'
import type { PublicContext } from './edge'
import { readListPage } from './list-queries'
import { POINTER_SECONDS } from './pointer'

export const LIST_QUERY = ['q', 'page']

const pages = new MemoryCache<ListPage>(1_000_000, (page) => 300 * (page.tournaments.length + 1))

/** The listed tournaments that match `?q=`, a page at a time. */
export async function listedTournaments(c: PublicContext, { url }: Site): Promise<ListPage> {
  const query = url.searchParams.get('q') ?? ''
  const page = Math.max(Number.parseInt(url.searchParams.get('page') ?? '', 10) || 1, 1)
  const key = `${Math.floor(Date.now() / (POINTER_SECONDS * 1000))} ${page} ${query}`
  return (
    pages.get(key) ??
    pages.load(
      key,
      c.executionCtx,
      async () => (await readListPage(database(c.env.DB), query, page)) ?? { tournaments: [], nextPage: null },
    )
  )
}
