import type { PhoneEntryReport } from '../../../core/facts/phone'
import type { SentPhoneEntry } from '../../../core/phone/pass'
import type { PhoneView } from '../../../core/phone/view'
import type { PhoneAnswer } from '../../../schema/contracts/phone'
import type { WordedFailure } from '../../../schema/problems'
import { retryAfterOf } from '../../network/back-off'
import type { Reach } from './links'

const DEADLINE_MS = 10_000

/**
 * `later` and `unavailable` are worth another try as they are. So is `held`, which is about one board and lets the
 * others go ahead. `refused` is about this entry; `ended` and `unknown` are about the code.
 */
export type Reply =
  | { readonly kind: 'view'; readonly view: PhoneView }
  | { readonly kind: 'offline' }
  | { readonly kind: 'unavailable' }
  | { readonly kind: 'later' | 'unknown'; readonly message: string }
  | { readonly kind: 'held' | 'refused'; readonly error: WordedFailure }
  | { readonly kind: 'ended'; readonly message: string; readonly entries: readonly PhoneEntryReport[] }

function refusalOf(status: number, error: WordedFailure): Reply {
  const { message } = error
  // Their own words ask the reader to try again, which the phone does by itself.
  if (error.code === 'unavailable' || error.code === 'server-error') return { kind: 'unavailable' }
  if (status >= 500 || status === 429) return { kind: 'later', message }
  if (error.code === 'pass-ended') return { kind: 'ended', message, entries: error.entries ?? [] }
  if (error.code === 'no-such-pass') return { kind: 'unknown', message }
  return { kind: error.code === 'board-being-edited' ? 'held' : 'refused', error }
}

async function replyIn(response: Response): Promise<Reply> {
  const body = (await response.json().catch(() => ({}))) as PhoneAnswer | WordedFailure
  if (response.ok && 'inPlay' in body) return { kind: 'view', view: body }
  if ('code' in body && body.message) return refusalOf(response.status, body)
  // A hall's Wi-Fi may answer in the server's place. That says nothing about an entry, and counts as no signal.
  return { kind: response.status >= 500 ? 'unavailable' : 'offline' }
}

/** Asks for the boards, bringing a result if there is one. `call` can be aborted from outside, as the deadline does. */
export async function ask(
  { base, section }: Reach,
  round: number | undefined,
  entry: SentPhoneEntry | undefined,
  call: AbortController,
): Promise<{ reply: Reply; retryAfterMs: number }> {
  const deadline = setTimeout(() => call.abort(), DEADLINE_MS)
  try {
    const query = `round=${round ?? ''}${section ? `&section=${section}` : ''}`
    const response = await fetch(`${base}/${entry ? 'results' : 'boards'}?${query}`, {
      method: entry ? 'POST' : 'GET',
      headers: { 'Accept-Language': document.documentElement.lang, 'Content-Type': 'application/json' },
      body: entry && JSON.stringify(entry),
      signal: call.signal,
    })
    return { reply: await replyIn(response), retryAfterMs: retryAfterOf(response) }
  } catch {
    return { reply: { kind: 'offline' }, retryAfterMs: 0 }
  } finally {
    clearTimeout(deadline)
  }
}
