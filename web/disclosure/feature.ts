import { awaitsNameChoice } from '../../core/public/children'
import type { Feature } from '../frame/feature'
import { lazyPart } from '../ui'
import { today } from '../ui/dates'

export default {
  notices: [
    {
      order: 20,
      role: 'editor',
      when: (tournament) => awaitsNameChoice(tournament, today()),
      component: lazyPart(() => import('./NamesNotice')),
    },
  ],
} satisfies Feature
