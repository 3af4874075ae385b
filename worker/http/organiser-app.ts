import type { Context } from 'hono'
import { SERVER_PATH, SERVICE_WORKER_PATH } from '../../schema/installed-app'
import { IS_DEVELOPMENT } from '../base/env'
import { isRead } from './guards'
import type { Signed } from './router'

const POLICY = [
  "default-src 'self'",
  // A tournament's logo is a data: URL.
  "img-src 'self' data:",
  // Beside the app's own workers, the spreadsheet libraries make one from a blob for a large workbook.
  "worker-src 'self' blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
].join('; ')

export const isForOrganiserApp = (c: Context): boolean => isRead(c) && !SERVER_PATH.test(c.req.path)

/** A built file has its content's hash in its name, so it never changes. A name that is gone is answered with the page. */
const isBuiltFile = (path: string, { ok, headers }: Response): boolean =>
  path.startsWith('/assets/') && ok && !headers.get('Content-Type')?.startsWith('text/html')

/**
 * Serves the app's page or one of its files. The headers are set here, because Cloudflare does not promise to apply a
 * `_headers` file to what a Worker passes on.
 */
export async function serveOrganiserApp(c: Context<Signed>): Promise<Response> {
  const asset = await c.env.ASSETS.fetch(c.req.raw)
  const response = new Response(asset.body, asset)
  // Hot reload writes styles into the page, which the policy forbids.
  if (!IS_DEVELOPMENT) response.headers.set('Content-Security-Policy', POLICY)
  response.headers.set('X-Content-Type-Options', 'nosniff')
  response.headers.set('Referrer-Policy', 'same-origin')
  if (isBuiltFile(c.req.path, asset)) response.headers.set('Cache-Control', 'public, max-age=31536000, immutable')
  if (c.req.path === SERVICE_WORKER_PATH) response.headers.set('Cache-Control', 'no-cache')
  return response
}
