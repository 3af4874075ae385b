import { lazy } from 'solid-js'
import type { Feature } from '../app/feature'

export default {
  playerActions: [
    {
      order: 10,
      role: 'editor',
      when: ({ settings, rounds, players }) =>
        settings.system === 'round-robin' && rounds.length === 0 && players.length > 1,
      component: lazy(() => import('./NumbersButton')),
    },
  ],
} satisfies Feature
