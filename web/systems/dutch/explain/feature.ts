import type { Feature } from '../../../frame/feature'
import { lazyPart } from '../../../ui'

export default {
  explanations: [{ system: 'swiss', afterwards: true, Round: lazyPart(() => import('./DutchRound')) }],
} satisfies Feature
