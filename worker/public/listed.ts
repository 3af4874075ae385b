import { searchTerms } from '../../core/search'
import type { ListPage } from '../../web/public/pages/list'
import type { Rendered } from '../../web/public/render'
import type { Site } from '../../web/public/visit'
import { database } from '../base/database'
import { fingerprintOf } from '../base/fingerprint'
import { networkOf } from '../http/guesses'
import type { PublicContext } from './edge'
import { LastKnown } from './last-known'
import { readListPage } from './list-queries'
import { respond } from './respond'
import { siteOf } from './site'
import { ask, CENTRAL } from './sources'
import { sizeOfList, withoutWithdrawn } from './still-listed'
import { askToWait } from './trouble'

const pages = new LastKnown<ListPage | null>('list', sizeOfList)

/** A hall shares one address, so the limit is high, and a search that has just been answered is not counted. */
const isWithinRate = async (c: PublicContext): Promise<boolean> =>
  (await c.env.WORK_LIMIT.limit({ key: `search ${networkOf(c.req.raw.headers)}` })).success

/** The listed tournaments that match `?q=`, a page at a time. */
export async function serveList(
  c: PublicContext,
  render: (site: Site, page: ListPage) => Rendered,
  notFound: (site: Site) => Rendered,
): Promise<Response> {
  const site = siteOf(c, ['q', 'page'])
  const query = site.url.searchParams.get('q') ?? ''
  const page = Math.max(Number.parseInt(site.url.searchParams.get('page') ?? '', 10) || 1, 1)
  const terms = searchTerms(query)
  const key = fingerprintOf([page, terms])
  const isCostly = (terms.length > 0 || page > 1) && !pages.hasFresh(key)
  if (isCostly && !(await isWithinRate(c))) return askToWait(c, 'too-many-attempts')
  const read = (): Promise<ListPage | null> => ask(CENTRAL, () => readListPage(database(c.env.DB), query, page))
  const { value, oldSince } = await pages.read(c, key, read)
  return respond(c, value ? render(site, await withoutWithdrawn(c, value, oldSince)) : notFound(site), { oldSince })
}
