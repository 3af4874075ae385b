import { isTeamEvent } from '../../../core/systems/traits'
import type { Feature } from '../../frame/feature'
import { lazyPart } from '../../ui'

export default {
  tournamentPages: [{ path: '/teams', component: lazyPart(() => import('./TeamsPage')) }],
  tabs: [
    {
      path: '/teams',
      label: { en: 'Teams', nl: 'Teams', az: 'Komandalar' },
      order: 5,
      when: ({ settings }) => isTeamEvent(settings),
    },
  ],
  settings: [
    {
      id: 'matches',
      title: { en: 'Matches', nl: 'Wedstrijden', az: 'Matçlar' },
      order: 25,
      when: ({ settings }) => isTeamEvent(settings),
      component: lazyPart(() => import('./TeamSettings')),
    },
  ],
} satisfies Feature
