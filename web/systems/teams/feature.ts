import { isTeamEvent } from '../../../core/systems/traits'
import type { Feature } from '../../frame/feature'
import { lazyPart } from '../../ui'

export default {
  tournamentPages: [{ path: '/teams', component: lazyPart(() => import('./TeamsPage')) }],
  tabs: [
    {
      path: '/teams',
      name: 'teams',
      order: 5,
      when: ({ settings }) => isTeamEvent(settings),
    },
  ],
  settings: [
    {
      id: 'matches',
      order: 25,
      when: ({ settings }) => isTeamEvent(settings),
      component: lazyPart(() => import('./TeamSettings')),
    },
  ],
} satisfies Feature
