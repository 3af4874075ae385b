import type { Feature } from '../../../frame/feature'
import { lazyPart } from '../../../ui'

export default {
  explanations: [{ system: 'keizer', Round: lazyPart(() => import('./KeizerRound')) }],
} satisfies Feature
