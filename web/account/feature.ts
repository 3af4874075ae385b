import { lazy } from 'solid-js'
import type { Feature } from '../app/feature'
import { SessionWatch } from './SessionWatch'

export default {
  pages: [
    { path: '/account', component: lazy(() => import('./AccountPage')) },
    { path: '/reset-password', open: true, component: lazy(() => import('./ResetPage')) },
  ],
  notices: [{ order: 0, component: SessionWatch }],
} satisfies Feature
