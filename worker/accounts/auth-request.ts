import { DEFAULT_LANGUAGE, type Language } from '../../locales/languages'
import type { Failure } from '../../schema/problems'
import { asLanguage } from '../http/language'
import { replyTo } from '../http/refuse'

/** A request as better-auth hands it to a hook: its body has not been checked yet. */
export interface AuthRequest {
  readonly headers?: Headers | undefined
  readonly body?: { readonly email?: unknown }
}

/** Picks the endpoint that a hook is for. */
export const at =
  (endpoint: string): ((asked: { path?: string }) => boolean) =>
  ({ path }) =>
    path === endpoint

export const languageIn = (headers: Headers | undefined): Language =>
  asLanguage(headers?.get('Accept-Language')?.split(/[,;]/)[0]) ?? DEFAULT_LANGUAGE

/** A refusal for a hook to return. Better-auth then sends it, and does not run the endpoint. */
export function refuseInHook({ headers }: AuthRequest, failure: Failure): Response {
  const { body, ...init } = replyTo(failure, languageIn(headers))
  return Response.json(body, init)
}
