import type { Feature } from '../frame/feature'
import { lazyPart } from '../ui'

export default {
  tournamentPages: [{ path: '/history', component: lazyPart(() => import('./HistoryPage')) }],
  tabs: [{ path: '/history', name: 'history', order: 90, role: 'editor' }],
} satisfies Feature
