import type { Feature } from '../frame/feature'
import { lazyPart } from '../ui'

export default {
  pages: [{ path: '/import', component: lazyPart(() => import('./ImportPage')) }],
  tournamentPages: [{ path: '/files', component: lazyPart(() => import('./FilesPage')) }],
  tabs: [{ path: '/files', name: 'files', order: 40 }],
  playerActions: [{ order: 10, role: 'editor', component: lazyPart(() => import('./players/ListButton')) }],
  playerExports: [{ order: 10, component: lazyPart(() => import('./players/ExportMenu')) }],
  festivalShareCards: [{ order: 40, role: 'arbiter', component: lazyPart(() => import('./FestivalBackupCard')) }],
} satisfies Feature
