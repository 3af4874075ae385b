import type { Context, TypedResponse } from 'hono'
import type { Language } from '../../locales/languages'
import { describeFailure, type Failure } from '../../schema/problems'
import { languageOf } from './language'

type Status = 400 | 401 | 403 | 404 | 409 | 413 | 422 | 429 | 500 | 503 | 507

/** Any other failure is a conflict with the state of the tournament. */
const STATUSES: Partial<Record<Failure['code'], Status>> = {
  'invalid-request': 400,
  'signed-out': 401,
  forbidden: 403,
  'festival-has-staff': 403,
  'wrong-origin': 403,
  'https-required': 403,
  'wrong-password': 403,
  'event-name-needed': 403,
  'wrong-event-name': 403,
  'too-many-event-names': 403,
  'not-found': 404,
  'invitation-ended': 404,
  'too-many-attempts': 429,
  'no-such-pass': 404,
  'pass-needs-section': 400,
  'pass-ended': 403,
  'board-not-covered': 403,
  'round-not-for-phone': 403,
  'only-blank-boards': 403,
  'phone-too-fast': 429,
  'too-large': 413,
  'key-reused': 422,
  'server-error': 500,
  unavailable: 503,
  'not-configured': 503,
  'storage-full': 507,
}

const PASSING_FAILURE_SECONDS = 1
/** Every rate limit counts by the minute. */
const RATE_PERIOD_SECONDS = 60

type ErrorBody = { code: string; message: string }

interface RefusalReply {
  readonly body: ErrorBody
  readonly status: Status
  readonly headers: Record<string, string>
}

/** How a failure is sent: its code and facts with a sentence, under the status that the code has. */
export function replyTo(failure: Failure, language: Language): RefusalReply {
  const status = STATUSES[failure.code] ?? 409
  const wait = failure.code === 'unavailable' ? PASSING_FAILURE_SECONDS : status === 429 && RATE_PERIOD_SECONDS
  const headers: RefusalReply['headers'] = wait ? { 'Retry-After': String(wait) } : {}
  return { body: { ...failure, message: describeFailure(failure, language) }, status, headers }
}

export type Refusing = Response & TypedResponse<ErrorBody, Status, 'json'>

export function refuse(c: Context, failure: Failure): Refusing {
  const { body, status, headers } = replyTo(failure, languageOf(c))
  return c.json(body, status, headers)
}
