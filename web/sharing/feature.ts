import { lazy } from 'solid-js'
import type { Feature } from '../app/feature'
import { PublicLink } from './PublicLink'

export default {
  tournamentPages: [
    { path: '/share', component: lazy(() => import('./SharePage')) },
    { path: '/poster', component: lazy(() => import('./PosterPage')), bare: true },
    { path: '/hall', component: lazy(() => import('../hall/HallPage')), bare: true },
  ],
  tabs: [{ path: '/share', order: 50, label: { en: 'Share', nl: 'Delen', az: 'Paylaş' } }],
  headerActions: [{ order: 50, component: PublicLink, when: ({ publishing }) => publishing.visibility !== 'private' }],
} satisfies Feature
