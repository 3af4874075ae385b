import type { Ranking } from '../../../core/standings/ranking'
import type { RankingParts } from './view'

const found = Object.values(
  import.meta.glob<RankingParts>('../../systems/*/public/ranking.tsx', { eager: true, import: 'default' }),
)

/** What a system draws of its own ranking. A system that needs nothing special has no such file. */
export const partsOf = ({ system }: Ranking): RankingParts | undefined => found.find((parts) => parts.system === system)
