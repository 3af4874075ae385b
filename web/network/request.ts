import { fail, type Outcome, ok } from '../../core/outcome'
import type { ApiError } from '../../schema/problems'
import { retryAfterOf } from './back-off'
import type { CallOf, Method, PathFor } from './route-types'
import { noteStorage } from './storage'
import { fillUrl, type UrlParts } from './url'
import { watchedFetch } from './watched-fetch'

export type Answer<Value> = Outcome<Value, ApiError>

interface UntypedOptions extends UrlParts {
  /** A file is sent as it is; anything else as JSON. */
  readonly body?: unknown
  readonly key?: string
  readonly signal?: AbortSignal
}

const UNAVAILABLE = 503
const INSUFFICIENT_STORAGE = 507

/** `crypto.randomUUID` is missing over plain HTTP, as on a hall's network. */
export const newKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-')

/** For a form: asking the same again gives the same key, so a request whose answer was lost is not carried out twice. */
export function createKeys(): (asked: object) => string {
  const keys = new Map<string, string>()
  return (asked) => {
    const text = JSON.stringify(asked)
    const key = keys.get(text) ?? newKey()
    keys.set(text, key)
    return key
  }
}

/** A hall's network may answer in the server's place, as with its own sign-in page. */
const isApiError = (body: unknown): body is ApiError =>
  typeof body === 'object' && body !== null && 'code' in body && typeof body.code === 'string'

function requestInit(method: string, { body, key, signal }: UntypedOptions): RequestInit {
  const headers = new Headers({ 'Accept-Language': document.documentElement.lang })
  if (key) headers.set('Idempotency-Key', key)
  if (body === undefined || body instanceof Blob) return { method, headers, signal, body }
  headers.set('Content-Type', 'application/json')
  return { method, headers, signal, body: JSON.stringify(body) }
}

/** Calls one of `schema/routes`, which gives its types. It never throws: a lost connection is the error `offline`. */
export function request<M extends Method, Path extends PathFor<M>>(
  method: M,
  path: Path,
  ...options: CallOf<M, Path>['options']
): Promise<Answer<CallOf<M, Path>['value']>>
export async function request(method: Method, path: string, options: UntypedOptions = {}): Promise<Answer<unknown>> {
  let retryAfterMs: number | undefined
  try {
    const response = await watchedFetch(fillUrl(path, options), requestInit(method, options))
    retryAfterMs = retryAfterOf(response)
    const medium = noteStorage(response)
    if (medium && response.status === INSUFFICIENT_STORAGE) return fail({ code: 'storage-full', medium, retryAfterMs })
    // Whatever a failing server or a gateway before it says, it has given no verdict on the request.
    if (response.status === UNAVAILABLE) return fail({ code: 'unavailable', retryAfterMs })
    if (response.status >= 500) return fail({ code: 'server-error', retryAfterMs })
    const body: unknown = response.status === 204 ? undefined : await response.json()
    if (response.ok) return ok(body)
    return fail(isApiError(body) ? body : { code: 'offline', retryAfterMs })
  } catch {
    return fail({ code: 'offline', retryAfterMs })
  }
}
