import { lazy } from 'solid-js'
import type { Feature } from '../app/feature'

export default {
  pages: [{ path: '/import', component: lazy(() => import('./ImportPage')) }],
  tournamentPages: [{ path: '/files', component: lazy(() => import('./FilesPage')) }],
  tabs: [
    { path: '/files', label: { en: 'Print & files', nl: 'Afdrukken & bestanden', az: 'Çap və fayllar' }, order: 40 },
  ],
  playerActions: [{ order: 10, role: 'editor', component: lazy(() => import('./players/ListButton')) }],
} satisfies Feature
