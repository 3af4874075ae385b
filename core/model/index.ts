export * from './announcement'
export * from './player'
export * from './result'
export * from './round'
export * from './settings'
export * from './team'
export * from './tournament'

export * from './traits'
