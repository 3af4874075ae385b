import type { Feature } from '../app/feature'
import { lazyPart } from '../ui'

export default {
  tournamentPages: [{ path: '/pairings/:round/explanation', component: lazyPart(() => import('./ExplanationPage')) }],
} satisfies Feature
