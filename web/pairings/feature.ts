import type { Feature } from '../frame/feature'
import { lazyPart } from '../ui'

export default {
  tournamentPages: [{ path: '/pairings/:round?', component: lazyPart(() => import('./PairingsPage')) }],
  tabs: [{ path: '/pairings', name: 'pairings', order: 20 }],
} satisfies Feature
