import { az } from './az'
import { en } from './en'
import { nl } from './nl'

export const text = { en, nl, az }
