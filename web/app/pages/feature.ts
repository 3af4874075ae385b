import type { Feature } from '../../frame/feature'
import { lazyPart } from '../../ui'

/**
 * The pages that other folders add to. Those folders build on the pages, so both are put together here, above them.
 * A page and what is added to it load as one part.
 */
export default {
  tournamentPages: [
    { path: '/players', component: lazyPart(() => import('./Players')) },
    { path: '/pairings/:round?', component: lazyPart(() => import('./Pairings')) },
    { path: '/standings', component: lazyPart(() => import('./Standings')) },
    { path: '/standings/:participant', component: lazyPart(() => import('./PlayerCard')) },
  ],
  tabs: [
    { path: '/players', name: 'players', order: 10 },
    { path: '/pairings', name: 'pairings', order: 20 },
    { path: '/standings', name: 'standings', order: 30 },
  ],
  festivalPages: [{ path: '/', component: lazyPart(() => import('./FestivalOverview')) }],
  festivalTabs: [{ path: '', name: 'overview', order: 0 }],
} satisfies Feature
