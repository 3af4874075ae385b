import type { Feature } from '../frame/feature'
import { lazyPart } from '../ui'

export default {
  tournamentPages: [{ path: '/history', component: lazyPart(() => import('./HistoryPage')) }],
  tabs: [{ path: '/history', label: { en: 'History', nl: 'Geschiedenis', az: 'Tarixçə' }, order: 90, role: 'editor' }],
} satisfies Feature
