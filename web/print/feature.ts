import type { Feature } from '../frame/feature'
import { lazyPart } from '../ui'

export default {
  tournamentPages: [{ path: '/print/:document', bare: true, component: lazyPart(() => import('./PrintPage')) }],
} satisfies Feature
