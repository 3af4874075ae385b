import { lazy } from 'solid-js'
import type { Feature } from '../app/feature'

export default {
  tournamentPages: [{ path: '/print/:document', bare: true, component: lazy(() => import('./PrintPage')) }],
} satisfies Feature
