import type { Feature } from '../frame/feature'
import { lazyPart } from '../ui'

export default {
  festivalPages: [{ path: '/players', component: lazyPart(() => import('./FestivalPlayersPage')) }],
  festivalTabs: [{ path: '/players', name: 'players', order: 10 }],
  notices: [
    {
      order: 50,
      when: ({ moves }) => moves.departures.some(({ traveller }) => traveller),
      component: lazyPart(() => import('./BetweenSections')),
    },
  ],
} satisfies Feature
