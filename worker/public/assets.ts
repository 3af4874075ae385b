import { Hono } from 'hono'
import type { Site } from '../../web/public/visit'
import spectator from '../../web/site/spectator.ts?bundle'
import type { PublicEnv } from './edge'

/** Part of every cache key and ETag, so that a new build never serves pages that an older one rendered. */
export const BUILD = spectator.builtAt

const headersFor = (type: string): Record<string, string> => ({
  'Content-Type': `${type}; charset=utf-8`,
  'Cache-Control': 'public, max-age=31536000, immutable',
  'X-Content-Type-Options': 'nosniff',
})

export const addressesOf = (path: string, { hash }: typeof spectator): Site['assets'] => ({
  script: `${path}-${hash}.js`,
  style: `${path}-${hash}.css`,
})

/** Adds the routes of a bundle's script and styles, and gives their addresses. */
export function serveBundle(routes: Hono<PublicEnv>, path: string, bundle: typeof spectator): Site['assets'] {
  const { script, style } = addressesOf(path, bundle)
  routes.get(script, (c) => c.body(bundle.script, 200, headersFor('text/javascript')))
  routes.get(style, (c) => c.body(bundle.style, 200, headersFor('text/css')))
  return { script, style }
}

export const assetRoutes = new Hono<PublicEnv>()

export const SPECTATOR_ASSETS = serveBundle(assetRoutes, '/t/-/spectator', spectator)
