import { lazy } from 'solid-js'
import type { Feature } from '../app/feature'

export default {
  tournamentPages: [{ path: '/history', component: lazy(() => import('./HistoryPage')) }],
  tabs: [{ path: '/history', label: { en: 'History', nl: 'Geschiedenis', az: 'Tarixçə' }, order: 90, role: 'editor' }],
} satisfies Feature
