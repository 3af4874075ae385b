import type { Feature } from '../frame/feature'
import { lazyPart } from '../ui'

export default {
  tournamentPages: [{ path: '/players', component: lazyPart(() => import('./PlayersPage')) }],
  tabs: [{ path: '/players', name: 'players', order: 10 }],
} satisfies Feature
