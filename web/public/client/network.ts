import { isOwnPage } from '../../../schema/contracts/offline-pages'
import { POSSIBLY_OLD_HEADER } from '../../../schema/contracts/possibly-old'
import { retryAfterOf } from '../../network/back-off'
import { checkOf } from './confirmed'

const DEADLINE_MS = 15_000

export type Connection = 'live' | 'polling' | 'offline'

/** The styles show the offline notice and the live mark by this attribute. */
export function showConnection(connection: Connection): void {
  document.documentElement.dataset.connection = connection
}

/** For a request that failed: the page then says so, and tries again, as when the browser itself goes offline. */
export const reportOffline = (): boolean => dispatchEvent(new Event('offline'))

/** Until when a `Retry-After` has asked this page to stay away. */
let notBefore = 0

interface Copy {
  readonly found: boolean
  readonly text: string
  /** Only if it is marked as possibly old: when it was last checked, by this browser's clock. */
  readonly oldSince?: number
}

/**
 * A page or a part of one, in the language of the page in view. The browser asks with the ETag it has, so an
 * unchanged page costs a few bytes. Throws when there is no usable answer; "not found" is one, and a
 * hall network's sign-in page is not.
 */
export async function fetchText(address: string): Promise<Copy> {
  if (performance.now() < notBefore) throw new Error('The server has asked to wait')
  const url = new URL(address, location.href)
  url.searchParams.set('lang', document.documentElement.lang)
  const askedAt = Date.now()
  const response = await fetch(url, { signal: AbortSignal.timeout(DEADLINE_MS), credentials: 'omit' })
  const age = response.headers.get(POSSIBLY_OLD_HEADER)
  const oldSince = age ? checkOf(askedAt, age) : undefined
  const isUsable = isOwnPage(response) && (response.ok || response.status === 404)
  if (isUsable) return { found: response.ok, text: await response.text(), oldSince }
  notBefore = Math.max(notBefore, performance.now() + retryAfterOf(response))
  throw new Error(`The server answered ${response.status}`)
}

export const parseHtml = (html: string): Document => new DOMParser().parseFromString(html, 'text/html')
