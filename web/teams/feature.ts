import { lazy } from 'solid-js'
import { isTeamEvent } from '../../core/tournament/systems'
import type { Feature } from '../app/feature'

export default {
  tournamentPages: [{ path: '/teams', component: lazy(() => import('./TeamsPage')) }],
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
      component: lazy(() => import('./TeamSettings')),
    },
  ],
} satisfies Feature
