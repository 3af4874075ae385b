import type { Feature } from '../../frame/feature'
import { lazyPart } from '../../ui'

export default {
  settings: [
    {
      id: 'keizer',
      order: 30,
      when: ({ settings }) => settings.system === 'keizer',
      component: lazyPart(() => import('./KeizerSettings')),
    },
  ],
} satisfies Feature
