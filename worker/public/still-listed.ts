import type { Listed } from '../../web/public/pages/list'
import { MemoryCache } from '../base/memory-cache'
import type { PublicContext } from './edge'
import { FRESH_SECONDS } from './last-known'
import { pointers } from './pointer'

/** Finding these takes a look into the data centre's cache for each tournament, so readers share that for a moment. */
const withdrawals = new MemoryCache<string[]>(200_000, (slugs) => 50 * slugs.length)

async function withdrawnSince(c: PublicContext, slugs: readonly string[], since: number): Promise<string[]> {
  const known = await Promise.all(slugs.map((slug) => pointers.recall(c, slug)))
  return slugs.filter((_, index) => {
    const pointer = known[index]
    return pointer && pointer.at >= since && pointer.value?.visibility !== 'listed'
  })
}

/** Takes out of a list that is possibly old whatever this data centre has since seen leave it. */
export async function withoutWithdrawn<List extends { readonly tournaments: readonly Listed[] }>(
  c: PublicContext,
  list: List,
  oldSince: number | undefined,
): Promise<List> {
  if (oldSince === undefined) return list
  const slugs = list.tournaments.map(({ slug }) => slug)
  const key = [Math.floor(Date.now() / (FRESH_SECONDS * 1000)), oldSince, ...slugs].join(' ')
  const withdrawn =
    withdrawals.get(key) ?? (await withdrawals.load(key, c.executionCtx, () => withdrawnSince(c, slugs, oldSince)))
  return { ...list, tournaments: list.tournaments.filter(({ slug }) => !withdrawn.includes(slug)) }
}
