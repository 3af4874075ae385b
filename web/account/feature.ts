import type { Feature } from '../frame/feature'
import { lazyPart } from '../ui'
import { AccountMenu } from './AccountMenu'
import { AddressNotice } from './address/AddressNotice'
import { SessionWatch } from './sign-in/SessionWatch'

export default {
  pages: [
    { path: '/account', component: lazyPart(() => import('./AccountPage')) },
    { path: '/confirm-address', component: lazyPart(() => import('./address/ConfirmPage')) },
    { path: '/reset-password', open: true, component: lazyPart(() => import('./ResetPage')) },
  ],
  topBarMenus: [AccountMenu],
  pageNotices: [AddressNotice],
  notices: [{ order: 0, component: SessionWatch }],
} satisfies Feature
