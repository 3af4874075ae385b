import type { CallOf, PathFor } from './route-types'

export type UrlValues = Readonly<Record<string, string | number | boolean | undefined>>

export function queryString(query: UrlValues): string {
  const given = Object.entries(query).flatMap(([name, value]) => (value === undefined ? [] : [[name, `${value}`]]))
  return given.length > 0 ? `?${new URLSearchParams(given)}` : ''
}

export interface UrlParts {
  readonly params?: UrlValues
  readonly query?: UrlValues
}

export const fillUrl = (path: string, { params = {}, query = {} }: UrlParts): string =>
  `/api/v1${path.replace(/\{(\w+)\}/g, (_, name: string) => encodeURIComponent(params[name] ?? ''))}${queryString(query)}`

/** The URL of a route that the browser opens by itself, as a download or a socket. */
export function apiUrl<Path extends PathFor<'GET'>>(path: Path, ...options: CallOf<'GET', Path>['url']): string
export function apiUrl(path: string, parts: UrlParts = {}): string {
  return fillUrl(path, parts)
}
