import type { Feature } from '../frame/feature'
import { lazyPart } from '../ui'

/** It stands outside the tournament's other pages, so that it outlasts the session and can tell the hall why it stopped. */
export default {
  pages: [
    { path: '/tournaments/:id/hall', open: true, bare: true, component: lazyPart(() => import('./HallPage')) },
    { path: '/festivals/:id/hall', open: true, bare: true, component: lazyPart(() => import('./FestivalHallPage')) },
  ],
} satisfies Feature
