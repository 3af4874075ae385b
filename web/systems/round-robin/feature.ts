import type { Feature } from '../../frame/feature'
import { lazyPart } from '../../ui'

export default {
  playerActions: [
    {
      order: 15,
      role: 'editor',
      when: ({ settings, rounds, players }) =>
        settings.system === 'round-robin' && rounds.length === 0 && players.length > 1,
      component: lazyPart(() => import('./NumbersButton')),
    },
  ],
} satisfies Feature
