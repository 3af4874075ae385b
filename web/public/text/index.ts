import { az } from './az'
import { en } from './en'
import { nl } from './nl'

export type PublicText = typeof en

export const publicText = { en, nl, az }
