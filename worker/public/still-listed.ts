import type { List, Listed } from '../../core/public/list-lines'
import { MemoryCache } from '../base/memory-cache'
import type { PublicContext } from './edge'
import { FRESH_SECONDS } from './last-known'
import { pointers } from './pointer'

/** Finding these takes a look into the data centre's cache for each tournament, so readers share that for a moment. */
const withdrawals = new MemoryCache<string[]>(200_000, (slugs) => 50 * slugs.length)

const everyListedIn = ({ tournaments, festivals }: List): Listed[] => [
  ...tournaments,
  ...festivals.flatMap(({ sections }) => sections),
]

/** About what a list takes in memory. */
export const sizeOfList = (list: List | null): number => 400 * ((list ? everyListedIn(list).length : 0) + 1)

async function withdrawnSince(c: PublicContext, slugs: readonly string[], since: number): Promise<string[]> {
  const known = await Promise.all(slugs.map((slug) => pointers.recall(c, slug)))
  return slugs.filter((_, index) => {
    const pointer = known[index]
    return pointer && pointer.at >= since && pointer.value?.visibility !== 'listed'
  })
}

/** Takes out of a list that is possibly old whatever this data centre has since seen leave it. */
export async function withoutWithdrawn<Shown extends List>(
  c: PublicContext,
  list: Shown,
  oldSince: number | undefined,
): Promise<Shown> {
  if (oldSince === undefined) return list
  const slugs = [...new Set(everyListedIn(list).map(({ slug }) => slug))]
  const key = [Math.floor(Date.now() / (FRESH_SECONDS * 1000)), oldSince, ...slugs].join(' ')
  const withdrawn =
    withdrawals.get(key) ?? (await withdrawals.load(key, c.executionCtx, () => withdrawnSince(c, slugs, oldSince)))
  const stays = ({ slug }: Listed): boolean => !withdrawn.includes(slug)
  // A section may now be for those with its link, and then nothing listed may lead to its festival.
  const festivals = list.festivals.filter(({ sections }) => sections.every(stays))
  return { ...list, tournaments: list.tournaments.filter(stays), festivals }
}
