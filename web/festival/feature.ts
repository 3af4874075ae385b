import { hasRole } from '../../core/tournament/decision'
import type { Feature } from '../frame/feature'
import { lazyPart } from '../ui'

export default {
  festivalPages: [
    { path: '/print/:document', bare: true, component: lazyPart(() => import('./print/PrintPage')) },
    { path: '/settings', component: lazyPart(() => import('./settings/SettingsPage')) },
    { path: '/share', component: lazyPart(() => import('./SharePage')) },
  ],
  festivalTabs: [
    { path: '/share', name: 'share', order: 50 },
    {
      path: '/settings',
      name: 'settings',
      order: 80,
      when: ({ sections }) => sections().some(({ role }) => hasRole(role(), 'editor')),
    },
  ],
  settings: [
    { id: 'festival', order: 220, advanced: true, component: lazyPart(() => import('./create/FestivalSection')) },
  ],
} satisfies Feature
