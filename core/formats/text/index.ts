import type { Language } from '../../../locales/languages'
import type { FileRefusal, FileWarning } from '../../facts/files'
import { sentenceFor } from '../../text/catalogue'
import { az } from './az'
import { en } from './en'
import { nl } from './nl'

export const fileText = { en, nl, az }

export const describeFileRefusal = (refusal: FileRefusal, language: Language): string =>
  sentenceFor(fileText[language].refusals, refusal.code, refusal)

export const describeFileWarning = (warning: FileWarning, language: Language): string =>
  sentenceFor(fileText[language].warnings, warning.code, warning)
