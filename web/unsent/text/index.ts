import { az } from './az'
import { en } from './en'
import { nl } from './nl'

export const unsentText = { en, nl, az }
