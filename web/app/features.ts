import type { Feature } from '../frame/feature'

export const features: readonly Feature[] = Object.values(
  import.meta.glob<Feature>(['../**/feature.ts', '!../frame/**'], { eager: true, import: 'default' }),
)
