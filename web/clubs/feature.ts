import type { Feature } from '../frame/feature'
import { lazyPart } from '../ui'
import { ArchivedNotice } from './ArchivedNotice'

export default {
  pages: [{ path: '/join/:token', component: lazyPart(() => import('./staff/JoinPage')) }],
  playerActions: [{ order: 20, role: 'editor', component: lazyPart(() => import('./players/ClubListMenu')) }],
  shareCards: [{ order: 10, component: lazyPart(() => import('./staff/TournamentStaff')) }],
  festivalShareCards: [{ order: 30, role: 'arbiter', component: lazyPart(() => import('./staff/FestivalStaff')) }],
  notices: [{ order: 10, component: ArchivedNotice }],
} satisfies Feature
