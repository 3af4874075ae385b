import { lazy } from 'solid-js'
import type { Feature } from '../app/feature'

export default {
  settings: [
    {
      id: 'keizer',
      title: { en: 'Keizer values', nl: 'Keizerwaarden', az: 'Keizer dəyərləri' },
      order: 30,
      when: ({ settings }) => settings.system === 'keizer',
      component: lazy(() => import('./KeizerSettings')),
    },
  ],
} satisfies Feature
