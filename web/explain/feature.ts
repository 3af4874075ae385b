import type { Feature } from '../frame/feature'
import { lazyPart } from '../ui'

export default {
  tournamentPages: [{ path: '/pairings/:round/explanation', component: lazyPart(() => import('./ExplanationPage')) }],
} satisfies Feature
