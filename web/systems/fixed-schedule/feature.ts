import { hasFixedSchedule } from '../../../core/systems/traits'
import type { Feature } from '../../frame/feature'
import { lazyPart } from '../../ui'

export default {
  settings: [
    {
      id: 'round-robin',
      order: 30,
      when: ({ settings }) => hasFixedSchedule(settings),
      component: lazyPart(() => import('./RoundRobinSettings')),
    },
  ],
} satisfies Feature
