/** What the server, the build, the app and its service worker agree on. */

export const SERVICE_WORKER_PATH = '/service-worker.js'

/** The API, the public pages and Cloudflare's own addresses. Any other address is a page or a file of the app. */
export const SERVER_PATH = /^\/(api|t|f|c|enter|cdn-cgi)(\/|$)/

/** The service worker leaves a page with this query to the network, so a gate before the server can show its own. */
export const FROM_NETWORK = 'from-network'

/** One build of the app. */
export interface AppBuild {
  readonly version: string
  /** The address of the page's script. Each tab holds a lock of this name, which tells what builds are in use. */
  readonly script: string
  readonly files: readonly { readonly url: string; readonly integrity: string }[]
}

/**
 * A script cannot remove the session's cookie, so signing out sets this one beside it. The first request that brings it
 * to the server ends the session, however much later that is.
 */
export const SIGNED_OUT_COOKIE = 'signed-out'
