import type { Language } from '../../core/text/catalogue'
import { asLanguage } from '../http/refuse'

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
  asLanguage(headers?.get('Accept-Language')?.split(/[,;]/)[0]) ?? 'en'
