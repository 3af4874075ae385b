import type { Feature } from '../../../frame/feature'
import { lazyPart } from '../../../ui'

export default {
  tournamentPages: [
    { path: '/pairings/:round/preview', component: lazyPart(() => import('./PreviewPage')) },
    { path: '/pairings/:round/preview/print', bare: true, component: lazyPart(() => import('./PreviewPrintPage')) },
  ],
  // What casts doubt on an announcement is mostly done on the Players and Settings pages.
  notices: [
    {
      order: 20,
      when: ({ announcements, rounds }) => announcements.some(({ round }) => round > rounds.length),
      component: lazyPart(() => import('./DoubtNotice')),
    },
  ],
} satisfies Feature
