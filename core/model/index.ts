export * from './choices'
export * from './result'
export type * from './traits'
export type * from './types'
