/** What the Worker, the public pages' scripts and their service worker agree on. */

import { POSSIBLY_OLD_HEADER } from './possibly-old'

/** On every public page and part of one. A hall's network that answers with its own sign-in page does not set it. */
export const OWN_PAGE_HEADER = 'Roundcall-Page'

export const isOwnPage = ({ headers }: Response): boolean =>
  headers.has(OWN_PAGE_HEADER) || headers.has(POSSIBLY_OLD_HEADER)

export const SERVICE_WORKER_PATH = '/t/-/service-worker.js'

/** Stands in for any public page that cannot be had. */
export const OFFLINE_PAGE_PATH = '/t/-/offline'

/** Long enough for a weekly club night that skips a week. */
export const KEPT_SECONDS = 15 * 24 * 60 * 60

/** The tournaments and stewards' codes that one phone keeps. */
export const MAX_KEPT = 10

/** From a page to the service worker, which answers whether it was done. */
export type KeepOrder =
  | { readonly type: 'keep'; readonly path: string; readonly language: string }
  | { readonly type: 'forget'; readonly path: string }
  | { readonly type: 'forget-all' }
