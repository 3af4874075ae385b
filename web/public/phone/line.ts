import type { PhoneEntry } from '../../../core/phone/pass'
import type { PhoneSheet } from '../../../core/phone/sheet'
import type { ApiError } from '../../../schema/problems'

const DEADLINE_MS = 10_000

/**
 * `later` is worth another try as it is. So is `held`, which is about one board and lets the others go ahead.
 * `refused` is about this entry, and `ended` about the code.
 */
export type Reply =
  | { readonly kind: 'sheet'; readonly sheet: PhoneSheet }
  | { readonly kind: 'offline' }
  | { readonly kind: 'later' | 'held' | 'refused' | 'ended'; readonly message: string }

const KINDS: Partial<Record<ApiError['code'], 'held' | 'ended'>> = {
  'board-being-edited': 'held',
  'no-such-pass': 'ended',
  'pass-ended': 'ended',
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
    // A hall's Wi-Fi may answer with its own sign-in page, which is no JSON and so counts as no signal.
    const body: unknown = await response.json()
    if (response.ok) return { kind: 'sheet', sheet: body as PhoneSheet }
    const { code, message } = body as ApiError
    const isServersFault = response.status >= 500 || response.status === 429
    return { kind: isServersFault ? 'later' : (KINDS[code] ?? 'refused'), message }
  } catch {
    return { kind: 'offline' }
  }
}
