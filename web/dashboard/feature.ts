import { lazy } from 'solid-js'
import type { Feature } from '../app/feature'

export default { pages: [{ path: '/', component: lazy(() => import('./DashboardPage')) }] } satisfies Feature
