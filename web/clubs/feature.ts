import { lazy } from 'solid-js'
import type { Feature } from '../app/feature'
import { ArchivedNotice } from './ArchivedNotice'

export default {
  pages: [
    { path: '/clubs/:id/:section?', bare: true, component: lazy(() => import('./ClubPage')) },
    { path: '/join/:token', component: lazy(() => import('./staff/JoinPage')) },
  ],
  playerActions: [{ order: 20, role: 'editor', component: lazy(() => import('./players/ClubListMenu')) }],
  shareCards: [{ order: 10, component: lazy(() => import('./staff/TournamentStaff')) }],
  notices: [{ order: 10, component: ArchivedNotice }],
} satisfies Feature
