import type { PublicBasis } from '../../core/public/explanations'
import { MemoryCache } from '../base/memory-cache'
import { tournamentObject } from '../tournament/stub'
import type { PublicContext } from './edge'
import { ask } from './sources'

interface Kept {
  readonly basis: PublicBasis | null
  readonly size: number
}

const bases = new MemoryCache<Kept>(2_000_000, ({ size }) => size)

/**
 * What a round's public explanation is made from. It is large, so it is fetched only for a page that explains, and once
 * for each revision.
 */
export async function publicBasisAt(
  c: PublicContext,
  id: string,
  revision: string,
  round: number,
): Promise<PublicBasis | null> {
  const key = `${id} ${round} ${revision}`
  async function fetchBasis(): Promise<Kept> {
    const json = await ask(`object ${id}`, () => tournamentObject(c.env, id).publicBasis(round))
    return { basis: JSON.parse(json) as PublicBasis | null, size: 200 + json.length }
  }
  return (bases.get(key) ?? (await bases.load(key, c.executionCtx, fetchBasis))).basis
}
