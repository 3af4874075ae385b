import { lazy } from 'solid-js'
import type { Feature } from '../app/feature'

export default {
  tournamentPages: [{ path: '/pairings/:round?', component: lazy(() => import('./PairingsPage')) }],
  tabs: [{ path: '/pairings', label: { en: 'Pairings', nl: 'Indeling', az: 'Püşk' }, order: 20 }],
} satisfies Feature
