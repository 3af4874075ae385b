import type { Feature } from '../frame/feature'
import { lazyPart } from '../ui'
import { PublicLink } from './PublicLink'

export default {
  tournamentPages: [
    { path: '/share', component: lazyPart(() => import('./SharePage')) },
    { path: '/poster', component: lazyPart(() => import('./PosterPage')), bare: true },
  ],
  tabs: [{ path: '/share', order: 50, name: 'share' }],
  festivalShareCards: [{ order: 20, role: 'editor', component: lazyPart(() => import('./phones/FestivalPasses')) }],
  headerActions: [{ order: 50, component: PublicLink, when: ({ publishing }) => publishing.visibility !== 'private' }],
} satisfies Feature
