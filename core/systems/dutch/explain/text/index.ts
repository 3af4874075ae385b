import { az } from './az'
import { en } from './en'
import { nl } from './nl'

export type ExplainText = typeof en

export const explainText = { en, nl, az }
