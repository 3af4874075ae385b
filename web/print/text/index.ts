import { az } from './az'
import { en } from './en'
import { nl } from './nl'

export const printText = { en, nl, az }
