import type { Feature } from '../app/feature'
import { lazyPart } from '../ui'

export default { pages: [{ path: '/', component: lazyPart(() => import('./DashboardPage')) }] } satisfies Feature
