import { az } from './az'
import { en } from './en'
import { nl } from './nl'

export const keizerText = { en, nl, az }
