import type { Feature } from '../../frame/feature'
import { lazyPart } from '../../ui'

export default {
  settings: [
    {
      id: 'keizer',
      title: { en: 'Keizer values', nl: 'Keizerwaarden', az: 'Keizer dəyərləri' },
      order: 30,
      when: ({ settings }) => settings.system === 'keizer',
      component: lazyPart(() => import('./KeizerSettings')),
    },
  ],
} satisfies Feature
