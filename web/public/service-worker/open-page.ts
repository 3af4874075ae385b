import type { RouteHandlerCallbackOptions, WorkboxPlugin } from 'workbox-core'
import { NetworkOnly } from 'workbox-strategies'
import { isOwnPage, OFFLINE_PAGE_PATH } from '../../../schema/contracts/offline-pages'
import { ENTER_PATH, enterPath, tidyCode } from '../phone/links'
import { keptFile } from './files'

/** A little over the two seconds after which the server gives a page that is possibly old. */
const DEADLINE_SECONDS = 3
const PATIENT_DEADLINE_SECONDS = 20
const PATIENCE_MS = 30_000

/** Set by an answer that came too late. The network is then slow but there, and no page would ever open in time. */
let patientUntil = 0

/** A redirect hides its headers and where it leads, so it is followed once to see whether it stays on this site. */
async function isUsable(request: Request, response: Response): Promise<boolean> {
  const page = response.type === 'opaqueredirect' ? await fetch(request.url, { mode: 'same-origin' }) : response
  // Cloudflare's check for robots has to be shown, or the visitor could never pass it.
  if (page.headers.has('cf-mitigated')) return true
  // A weak signal may bring the start of a page and never its end.
  await page.clone().blob()
  return isOwnPage(page) && page.status < 500
}

function fromNetwork(options: RouteHandlerCallbackOptions): Promise<Response> {
  const askedAt = Date.now()
  const onlyUsable: WorkboxPlugin = {
    async fetchDidSucceed({ request, response }) {
      if (!(await isUsable(request, response))) throw new Error('The answer is no page of this site')
      if (Date.now() - askedAt > DEADLINE_SECONDS * 1_000) patientUntil = Date.now() + PATIENCE_MS
      return response
    },
  }
  const networkTimeoutSeconds = askedAt < patientUntil ? PATIENT_DEADLINE_SECONDS : DEADLINE_SECONDS
  return new NetworkOnly({ networkTimeoutSeconds, plugins: [onlyUsable] }).handle(options)
}

async function standInFor({ pathname }: URL): Promise<Response | undefined> {
  const isForSteward = pathname.startsWith(`${ENTER_PATH}/`)
  const own = isForSteward ? await keptFile(enterPath(tidyCode(pathname.slice(ENTER_PATH.length)))) : undefined
  return own ?? keptFile(OFFLINE_PAGE_PATH)
}

/** The network's page if it comes in time, or else a kept one. With none kept, the network may take its time. */
export async function openPage(options: RouteHandlerCallbackOptions): Promise<Response> {
  const standIn = await standInFor(options.url).catch(() => undefined)
  return standIn ? fromNetwork(options).catch(() => standIn) : fetch(options.request)
}
