import { lazy } from 'solid-js'
import type { Feature } from '../app/feature'

export default {
  tournamentPages: [{ path: '/players', component: lazy(() => import('./PlayersPage')) }],
  tabs: [{ path: '/players', label: { en: 'Players', nl: 'Spelers', az: 'Oyunçular' }, order: 10 }],
} satisfies Feature
