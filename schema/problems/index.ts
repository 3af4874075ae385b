import type { Refusal } from '../../core/facts/refusals'
import { describeRefusal } from '../../core/text'
import { sentenceFor, type Tagged } from '../../core/text/catalogue'
import type { Language } from '../../locales/languages'
import { az } from './az'
import { en } from './en'
import { nl } from './nl'

const problemText = { en, nl, az }

export type Problem = Tagged<'code', typeof en>

/** Why a request changed nothing. */
export type Failure = Refusal | Problem

/** A failure as the API sends it. */
export type ApiError = Failure & { readonly message: string }

const isProblem = (failure: Failure): failure is Problem => Object.hasOwn(en, failure.code)

export const describeFailure = (failure: Failure, language: Language): string =>
  isProblem(failure) ? sentenceFor(problemText[language], failure.code, failure) : describeRefusal(failure, language)
