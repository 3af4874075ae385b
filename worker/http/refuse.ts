import type { Context, TypedResponse } from 'hono'
import { accepts } from 'hono/accepts'
import { LANGUAGES, type Language } from '../../core/text/catalogue'
import { describeFailure, type Failure } from '../../schema/problems'

type Status = 400 | 401 | 403 | 404 | 409 | 413 | 422 | 429 | 500 | 503 | 507

/** Any other failure is a conflict with the state of the tournament. */
const STATUSES: Partial<Record<Failure['code'], Status>> = {
  'invalid-request': 400,
  'signed-out': 401,
  forbidden: 403,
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
  'pass-ended': 403,
  'board-not-covered': 403,
  'round-not-for-phone': 403,
  'only-blank-boards': 403,
  'phone-too-fast': 429,
  'too-large': 413,
  'key-reused': 422,
  'server-error': 500,
  'not-configured': 503,
  'storage-full': 507,
}

export const asLanguage = (tag: string | undefined): Language | undefined =>
  LANGUAGES.find((language) => language === tag?.toLowerCase().split('-')[0])

export const languageOf = (c: Context): Language =>
  accepts(c, {
    header: 'Accept-Language',
    supports: [...LANGUAGES],
    default: 'en',
    match: (wishes) => wishes.map(({ type, q }) => q > 0 && asLanguage(type)).find(Boolean) || 'en',
  }) as Language

export function statusOf({ code }: Failure): { status: Status; headers: Record<string, string> } {
  const status = STATUSES[code] ?? 409
  // Every rate limit counts by the minute.
  return { status, headers: status === 429 ? { 'Retry-After': '60' } : {} }
}

export type Refusing = Response & TypedResponse<{ code: string; message: string }, Status, 'json'>

export function refuse(c: Context, failure: Failure): Refusing {
  const body: { code: string; message: string } = { ...failure, message: describeFailure(failure, languageOf(c)) }
  const { status, headers } = statusOf(failure)
  return c.json(body, status, headers)
}
