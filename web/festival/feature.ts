import type { Feature } from '../frame/feature'
import { lazyPart } from '../ui'

export default {
  festivalPages: [
    { path: '/', component: lazyPart(() => import('./overview/OverviewPage')) },
    { path: '/share', component: lazyPart(() => import('./SharePage')) },
  ],
  festivalTabs: [
    { path: '', name: 'overview', order: 0 },
    { path: '/share', name: 'share', order: 50 },
  ],
} satisfies Feature
