import { lazy } from 'solid-js'
import type { Feature } from '../app/feature'

export default {
  tournamentPages: [{ path: '/pairings/:round/explanation', component: lazy(() => import('./ExplanationPage')) }],
} satisfies Feature
