import type { Feature } from '../frame/feature'
import { lazyPart } from '../ui'

const standings: Feature = {
  tabs: [{ path: '/standings', name: 'standings', order: 30 }],
  tournamentPages: [
    { path: '/standings', component: lazyPart(() => import('./StandingsPage')) },
    { path: '/standings/:participant', component: lazyPart(() => import('./PlayerCardPage')) },
  ],
}

export default standings
