import type { Language } from '../../../locales/languages'
import { sentenceFor, type Tagged } from '../../text/catalogue'
import { az } from './az'
import { en } from './en'
import { nl } from './nl'

export const fileText = { en, nl, az }

/** Why a file was not read. Nothing of it is saved. */
export type FileRefusal = Tagged<'code', typeof en.refusals>

/** Something in a file that was doubted, assumed or left out. */
export type FileWarning = Tagged<'code', typeof en.warnings>

export const describeFileRefusal = (refusal: FileRefusal, language: Language): string =>
  sentenceFor(fileText[language].refusals, refusal.code, refusal)

export const describeFileWarning = (warning: FileWarning, language: Language): string =>
  sentenceFor(fileText[language].warnings, warning.code, warning)
