import { POSSIBLY_OLD_HEADER } from '../../schema/contracts/possibly-old'
import { renderOldNotice } from '../../web/public/pages/trouble'
import type { Site } from '../../web/public/visit'

/** The script takes the mark off a page. Without one the page must load again. */
const RELOAD_WITHOUT_SCRIPT = '<noscript><meta http-equiv="refresh" content="30"></noscript>'

/**
 * The mark is put on as the response leaves, so that no cache of ours holds it. Nor may the browser's: a 304 would
 * keep it there after the outage.
 */
export function markedAsOld(response: Response, site: Site, since: number): Response {
  const seconds = Math.max(Math.floor((Date.now() - since) / 1000), 0)
  response.headers.set(POSSIBLY_OLD_HEADER, String(seconds))
  response.headers.set('Cache-Control', 'no-store')
  response.headers.delete('ETag')
  if (!response.headers.get('Content-Type')?.startsWith('text/html')) return response
  const notice = renderOldNotice(site, seconds).body
  return new HTMLRewriter()
    .on('head', { element: (head) => void head.append(RELOAD_WITHOUT_SCRIPT, { html: true }) })
    .on('main', { element: (main) => void main.prepend(notice, { html: true }) })
    .transform(response)
}
