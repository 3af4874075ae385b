import { az } from './az'
import { en } from './en'
import { nl } from './nl'

export const filesText = { en, nl, az }
