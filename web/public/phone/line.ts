import type { PhoneEntryReport } from '../../../core/facts/phone'
import type { PhoneEntry } from '../../../core/phone/pass'
import type { PhoneView } from '../../../core/phone/view'
import type { PhoneAnswer } from '../../../schema/contracts/phone'
import type { WordedFailure } from '../../../schema/problems'

const DEADLINE_MS = 10_000

/**
 * `later` is worth another try as it is. So is `held`, which is about one board and lets the others go ahead.
 * `refused` is about this entry; `ended` and `unknown` are about the code.
 */
export type Reply =
  | { readonly kind: 'view'; readonly view: PhoneView }
  | { readonly kind: 'offline' }
  | { readonly kind: 'later' | 'unknown'; readonly message: string }
  | { readonly kind: 'held' | 'refused'; readonly error: WordedFailure }
  | { readonly kind: 'ended'; readonly message: string; readonly entries: readonly PhoneEntryReport[] }

function refusalOf(status: number, error: WordedFailure): Reply {
  const { message } = error
  if (status >= 500 || status === 429) return { kind: 'later', message }
  if (error.code === 'pass-ended') return { kind: 'ended', message, entries: error.entries ?? [] }
  if (error.code === 'no-such-pass') return { kind: 'unknown', message }
  return { kind: error.code === 'board-being-edited' ? 'held' : 'refused', error }
}

/** Asks for the boards, bringing a result if there is one. */
export async function call(base: string, round: number | undefined, entry?: PhoneEntry): Promise<Reply> {
  try {
    const response = await fetch(`${base}/${entry ? 'results' : 'boards'}?round=${round ?? ''}`, {
      method: entry ? 'POST' : 'GET',
      headers: { 'Accept-Language': document.documentElement.lang, 'Content-Type': 'application/json' },
      body: entry && JSON.stringify(entry),
      signal: AbortSignal.timeout(DEADLINE_MS),
    })
    const body = (await response.json()) as PhoneAnswer | WordedFailure
    if (response.ok && 'inPlay' in body) return { kind: 'view', view: body }
    // A hall's Wi-Fi may answer in the server's place. That says nothing about an entry, and counts as no signal.
    return 'code' in body && body.message ? refusalOf(response.status, body) : { kind: 'offline' }
  } catch {
    return { kind: 'offline' }
  }
}
