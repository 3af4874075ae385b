import type { Feature } from '../../../frame/feature'
import { lazyPart } from '../../../ui'

export default {
  explanations: [
    {
      system: 'team-round-robin',
      Round: lazyPart(() => import('./TeamRoundRobinRound')),
      Match: lazyPart(() => import('./TeamRoundRobinMatch')),
    },
  ],
} satisfies Feature
