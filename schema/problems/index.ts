import { type ProblemsText, problemsText } from '#locales/problems'
import type { Refusal } from '../../core/facts/refusals'
import { describeRefusal } from '../../core/text/refusals'
import { type ForEach, sentenceFor } from '../../core/text/sentences'
import type { Language } from '../../locales/languages'
import type { Medium } from '../storage'
import { describeFaults } from './describe-faults'
import type { Fault } from './faults'

/** What can go wrong around a command, as opposed to the rules' own refusals. */
export type Problem =
  | { code: 'signed-out' }
  | { code: 'not-found' }
  | { code: 'invalid-request'; detail: string; faults?: readonly Fault[] }
  | { code: 'too-large'; megabytes: number }
  | { code: 'wrong-origin' }
  | { code: 'https-required' }
  | { code: 'key-reused' }
  | { code: 'pairing-in-progress'; round: number }
  | { code: 'pairing-outdated'; round: number }
  | { code: 'no-such-question'; round: number }
  | { code: 'explanation-outdated'; round: number }
  | { code: 'job-failed' }
  | { code: 'too-many-jobs' }
  | { code: 'job-cancelled' }
  | { code: 'not-configured' }
  | { code: 'storage-full'; medium: Medium }
  | { code: 'server-error' }
  | { code: 'unavailable' }
  | { code: 'set-aside' }
  | { code: 'needs-the-server' }
  | { code: 'offline' }
  | { code: 'changes-wait' }

/** Why a request changed nothing. */
export type Failure = Refusal | Problem

/** A failure as the API sends it. */
export type WordedFailure = Failure & { readonly message: string }

/** A failure as the app gets it: from the API, or without a message from its own attempt to reach it. */
export type ApiError = Failure & {
  readonly message?: string
  /** How long to stay away, if an answer that gave no verdict had a `Retry-After`. */
  readonly retryAfterMs?: number
}

function describeProblem(problem: Problem, language: Language): string {
  const text: ForEach<Problem['code'], ProblemsText['problems']> = problemsText[language].problems
  switch (problem.code) {
    case 'invalid-request':
      return text[problem.code]({ detail: problem.faults ? describeFaults(problem.faults, language) : problem.detail })
    case 'too-large':
      return text[problem.code]({ megabytes: String(problem.megabytes) })
    default:
      return sentenceFor(problem, 'code', text)
  }
}

const isProblem = (failure: Failure, language: Language): failure is Problem =>
  Object.hasOwn(problemsText[language].problems, failure.code)

export const describeFailure = (failure: Failure, language: Language): string =>
  isProblem(failure, language) ? describeProblem(failure, language) : describeRefusal(failure, language)
