import type { Feature } from '../../../frame/feature'
import { lazyPart } from '../../../ui'

export default {
  explanations: [
    {
      system: 'team-swiss',
      Round: lazyPart(() => import('./TeamSwissRound')),
      Match: lazyPart(() => import('./TeamSwissMatch')),
    },
  ],
} satisfies Feature
