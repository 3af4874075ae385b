import type { Feature } from '../frame/feature'
import { lazyPart } from '../ui'

export default {
  tournamentPages: [{ path: '/pairings/:round?', component: lazyPart(() => import('./PairingsPage')) }],
  tabs: [{ path: '/pairings', label: { en: 'Pairings', nl: 'Indeling', az: 'Püşk' }, order: 20 }],
} satisfies Feature
