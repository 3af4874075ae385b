import type { Feature } from '../frame/feature'
import { lazyPart } from '../ui'
import { hasPublicSection } from './links/public-sections'
import { FestivalLink, PublicLink } from './PublicLink'

export default {
  tournamentPages: [
    { path: '/share', component: lazyPart(() => import('./SharePage')) },
    { path: '/poster', component: lazyPart(() => import('./PosterPage')), bare: true },
  ],
  tabs: [{ path: '/share', order: 50, name: 'share' }],
  festivalPages: [{ path: '/poster', component: lazyPart(() => import('./FestivalPosterPage')), bare: true }],
  festivalActions: [{ order: 50, component: FestivalLink, when: hasPublicSection }],
  festivalShareCards: [
    { order: 10, component: lazyPart(() => import('./FestivalSharing')) },
    { order: 20, role: 'editor', component: lazyPart(() => import('./phones/FestivalPasses')) },
  ],
  headerActions: [{ order: 50, component: PublicLink, when: ({ publishing }) => publishing.visibility !== 'private' }],
} satisfies Feature
