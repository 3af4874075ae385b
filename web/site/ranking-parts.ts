import type { RankingParts } from '../public/standings/view'

/** What the systems draw of their own rankings. A system that needs nothing special has no such file. */
export const RANKING_PARTS: readonly RankingParts[] = Object.values(
  import.meta.glob<RankingParts>('../systems/*/public/ranking.tsx', { eager: true, import: 'default' }),
)
