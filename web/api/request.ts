import { fail, type Outcome, ok } from '../../core/outcome'
import type { ApiError, Problem } from '../../schema/problems'
import { describeFailure } from '../../schema/problems'
import { noteStorage } from './storage'

export type Answer<Value> = Outcome<Value, ApiError>

export interface RequestOptions {
  /** A file is sent as it is; anything else as JSON. */
  readonly body?: unknown
  readonly query?: Record<string, string | number | undefined>
  /** Makes a repeat of the request harmless. */
  readonly key?: string
  readonly signal?: AbortSignal
}

const INSUFFICIENT_STORAGE = 507

/** `crypto.randomUUID` is missing over plain HTTP, as on a hall's network. */
export const newKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-')

export const errorOf = (problem: Problem): ApiError => ({ ...problem, message: describeFailure(problem, 'en') })

/** A hall's network may answer in the server's place, as with its own sign-in page. */
const isApiError = (body: unknown): body is ApiError =>
  typeof body === 'object' && body !== null && 'code' in body && typeof body.code === 'string'

function requestInit(method: string, { body, key, signal }: RequestOptions): RequestInit {
  const headers = new Headers({ 'Accept-Language': document.documentElement.lang })
  if (key) headers.set('Idempotency-Key', key)
  if (body === undefined || body instanceof Blob) return { method, headers, signal, body }
  headers.set('Content-Type', 'application/json')
  return { method, headers, signal, body: JSON.stringify(body) }
}

/** Calls the API under `/api/v1`. It never throws: a lost connection is the error `offline`. */
export async function request<Value>(
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE',
  path: string,
  options: RequestOptions = {},
): Promise<Answer<Value>> {
  const url = new URL(`/api/v1${path}`, location.origin)
  for (const [name, value] of Object.entries(options.query ?? {})) {
    if (value !== undefined) url.searchParams.set(name, String(value))
  }
  try {
    const response = await fetch(url, requestInit(method, options))
    const medium = noteStorage(response)
    if (medium && response.status === INSUFFICIENT_STORAGE) return fail(errorOf({ code: 'storage-full', medium }))
    // Whatever a failing server or a gateway before it says, it has given no verdict on the request.
    if (response.status >= 500) return fail(errorOf({ code: 'server-error' }))
    const body: unknown = response.status === 204 ? undefined : await response.json()
    if (response.ok) return ok(body as Value)
    return fail(isApiError(body) ? body : errorOf({ code: 'offline' }))
  } catch {
    return fail(errorOf({ code: 'offline' }))
  }
}
