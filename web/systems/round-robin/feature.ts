import { hasFixedSchedule } from '../../../core/systems/traits'
import type { Feature } from '../../frame/feature'
import { lazyPart } from '../../ui'

export default {
  settings: [
    {
      id: 'round-robin',
      order: 30,
      when: ({ settings }) => hasFixedSchedule(settings),
      component: lazyPart(() => import('../fixed-schedule/RoundRobinSettings')),
    },
  ],
  playerActions: [
    {
      order: 10,
      role: 'editor',
      when: ({ settings, rounds, players }) =>
        settings.system === 'round-robin' && rounds.length === 0 && players.length > 1,
      component: lazyPart(() => import('./NumbersButton')),
    },
  ],
} satisfies Feature
