import type { Feature } from '../app/feature'
import { lazyPart } from '../ui'
import { SessionWatch } from './SessionWatch'

export default {
  pages: [
    { path: '/account', component: lazyPart(() => import('./AccountPage')) },
    { path: '/confirm-address', component: lazyPart(() => import('./address/ConfirmPage')) },
    { path: '/reset-password', open: true, component: lazyPart(() => import('./ResetPage')) },
  ],
  notices: [{ order: 0, component: SessionWatch }],
} satisfies Feature
