import { lazy } from 'solid-js'
import type { Feature } from '../app/feature'

const standings: Feature = {
  tabs: [{ path: '/standings', label: { en: 'Standings', nl: 'Stand', az: 'Turnir cədvəli' }, order: 30 }],
  tournamentPages: [
    { path: '/standings', component: lazy(() => import('./StandingsPage')) },
    { path: '/standings/:participant', component: lazy(() => import('./PlayerCardPage')) },
  ],
}

export default standings
