import { az } from './az'
import { en } from './en'
import { nl } from './nl'

export type StandingsText = typeof en

export const standingsText = { en, nl, az }
