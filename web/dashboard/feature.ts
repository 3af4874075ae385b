import type { Feature } from '../frame/feature'
import { lazyPart } from '../ui'

export default {
  pages: [
    { path: '/', component: lazyPart(() => import('./DashboardPage')) },
    { path: '/clubs/:id/:section?', bare: true, component: lazyPart(() => import('./ClubPage')) },
  ],
} satisfies Feature
