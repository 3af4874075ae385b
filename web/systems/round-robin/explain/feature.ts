import type { Feature } from '../../../frame/feature'
import { lazyPart } from '../../../ui'

export default {
  explanations: [{ system: 'round-robin', Round: lazyPart(() => import('./RoundRobinRound')) }],
} satisfies Feature
