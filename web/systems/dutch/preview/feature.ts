import type { Feature } from '../../../frame/feature'
import { lazyPart } from '../../../ui'

export default {
  tournamentPages: [
    { path: '/pairings/:round/preview', component: lazyPart(() => import('./PreviewPage')) },
    { path: '/pairings/:round/preview/print', bare: true, component: lazyPart(() => import('./PreviewPrintPage')) },
  ],
  // The notice is on every page, since most changes that put an announcement in doubt are to players or settings.
  notices: [
    {
      order: 20,
      when: ({ announcements, rounds }) => announcements.some(({ round }) => round > rounds.length),
      component: lazyPart(() => import('./DoubtNotice')),
    },
  ],
} satisfies Feature
