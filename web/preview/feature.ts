import { lazy } from 'solid-js'
import type { Feature } from '../app/feature'

export default {
  tournamentPages: [
    { path: '/pairings/:round/preview', component: lazy(() => import('./PreviewPage')) },
    { path: '/pairings/:round/preview/print', bare: true, component: lazy(() => import('./PreviewPrintPage')) },
  ],
  // What casts doubt on an announcement is mostly done on the Players and Settings pages.
  notices: [
    {
      order: 20,
      when: ({ announcements, rounds }) => announcements.some(({ round }) => round > rounds.length),
      component: lazy(() => import('./DoubtNotice')),
    },
  ],
} satisfies Feature
