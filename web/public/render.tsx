import type { JSX } from 'solid-js'
import { NoHydration, renderToString } from 'solid-js/web'
import { type Site, SiteContext } from './visit'

export interface Rendered {
  readonly status: 200 | 404
  readonly type: 'text/html' | 'application/json' | 'text/calendar' | 'image/png'
  /** An image is in base 64. */
  readonly body: string
}

export function renderFragment(site: Site, view: () => JSX.Element): Rendered {
  // No browser takes these pages over, so Solid need not number every component.
  const body = renderToString(() => (
    <NoHydration>
      <SiteContext.Provider value={site}>{view()}</SiteContext.Provider>
    </NoHydration>
  ))
  return { status: 200, type: 'text/html', body }
}

export function renderHtml(site: Site, view: () => JSX.Element, status: Rendered['status'] = 200): Rendered {
  return { status, type: 'text/html', body: `<!doctype html>${renderFragment(site, view).body}` }
}

export const renderJson = (value: unknown): Rendered => ({
  status: 200,
  type: 'application/json',
  body: JSON.stringify(value),
})
