import { Buffer } from 'node:buffer'
import { inLanguage } from '../../core/public/in-language'
import { publishedRound } from '../../core/public/progress'
import { AFFILIATIONS, knownAs } from '../../core/views/affiliations'
import { linksOf } from '../../web/public/links'
import type { PublicPage } from '../../web/public/pages/page'
import type { Rendered } from '../../web/public/render'
import type { Site, Visit } from '../../web/public/visit'
import { RANKING_PARTS } from '../../web/site/ranking-parts'
import { fingerprintOf } from '../base/fingerprint'
import { MemoryCache } from '../base/memory-cache'
import { isPassing } from '../base/passing'
import { fromEdge, keepAtEdge, noteWork, type PublicContext } from './edge'
import { publicBasisAt } from './explanation-basis'
import { festivalAround } from './festival-around'
import type { Reading } from './last-known'
import { type Pointer, pointerOf } from './pointer'
import { publicationAt, standInFor } from './publications'
import { etagOf, notModified, type Reply, respond } from './respond'
import { siteOf } from './site'

const BODY_SECONDS = 60 * 60

const bodies = new MemoryCache<Reply | null>(16_000_000, (reply) => 200 + (reply?.body.length ?? 0))

/** All that a page depends on, apart from its tournament. */
type Setting = Site & Pick<Visit, 'around'>

/** A section's page changes with its festival too, so that a link to a section that has gone is in no cache. */
const tagOf = (revision: string, site: Setting): string =>
  etagOf(site.around ? `${revision}-${fingerprintOf(site.around).slice(0, 12)}` : revision, site)

const keyOf = (revision: string, site: Setting): string => `${tagOf(revision, site)} ${site.url.href}`

/** Hardly anyone repeats another's search, so keeping one would only push out what all readers share. */
const isSearch = ({ url }: Site): boolean => url.searchParams.has('q')

async function storedReply(c: PublicContext, pointer: Pointer, site: Setting): Promise<Reply | undefined> {
  const stored = await fromEdge(c, keyOf(pointer.revision, site))
  if (!stored) return undefined
  const type = stored.headers.get('X-Type') as Reply['type']
  return { status: 200, type, body: new Uint8Array(await stored.arrayBuffer()), etag: tagOf(pointer.revision, site) }
}

async function freshReply(c: PublicContext, page: PublicPage, pointer: Pointer, site: Setting): Promise<Reply | null> {
  const publication = await publicationAt(c, pointer)
  if (!publication) return null
  const { revision } = publication
  const event = inLanguage(publication.event, site.language)
  const params = c.req.param() as Record<string, string> & { slug: string }
  const round = page.explains ? publishedRound(event, Number(params.round)) : undefined
  const basis = round && (await publicBasisAt(c, pointer.id, revision, round.number))
  noteWork(c, 'render')
  const links = linksOf(params.slug)
  const served = page.render({ ...site, event, revision, params, basis, links, rankingParts: RANKING_PARTS })
  if (!served) return null
  const rendered = 'location' in served ? ({ ...served, status: 302, type: 'text/html', body: '' } as const) : served
  const body = new Uint8Array(Buffer.from(rendered.body, rendered.type === 'image/png' ? 'base64' : 'utf8'))
  const reply = { ...rendered, body, etag: tagOf(revision, site) }
  if (isSearch(site)) return reply
  if (reply.status === 200) {
    keepAtEdge(c, keyOf(revision, site), new Response(body, { headers: { 'X-Type': reply.type } }), BODY_SECONDS)
  }
  bodies.set(keyOf(revision, site), reply)
  return reply
}

/** All spellings of a club get one address, and so do all made-up ones. Otherwise each would take room in the caches. */
async function withAffiliations(c: PublicContext, pointer: Pointer, site: Setting): Promise<Setting> {
  const url = new URL(site.url)
  for (const kind of AFFILIATIONS) {
    const asked = c.req.query(kind)?.trim()
    const publication = asked && (await publicationAt(c, pointer))
    if (publication) url.searchParams.set(kind, knownAs(publication.event, kind, asked) ?? '')
  }
  return { ...site, url }
}

/** Renders the page only if no cache has it for the pointer's revision. */
async function replyAt(c: PublicContext, page: PublicPage, pointer: Pointer, asked: Setting): Promise<Reply | null> {
  const site = page.byAffiliation ? await withAffiliations(c, pointer, asked) : asked
  if (isSearch(site)) return freshReply(c, page, pointer, site)
  const key = keyOf(pointer.revision, site)
  const known = bodies.get(key)
  const load = async (): Promise<Reply | null> =>
    (await storedReply(c, pointer, site)) ?? freshReply(c, page, pointer, site)
  // A render may have found a later revision than the key's. The requests that waited for it get it, but it is not
  // reused.
  return known?.etag === tagOf(pointer.revision, site) ? known : bodies.load(key, c.executionCtx, load)
}

async function latestReply(
  c: PublicContext,
  page: PublicPage,
  pointer: Pointer,
  site: Setting,
): Promise<Reading<Reply | null>> {
  try {
    return { value: await replyAt(c, page, pointer, site) }
  } catch (error) {
    const standIn = isPassing(error) && (await standInFor(c, pointer))
    if (!standIn) throw error
    return { ...standIn, value: await replyAt(c, page, standIn.value, site) }
  }
}

export async function servePage(
  c: PublicContext,
  page: PublicPage,
  notFound: (site: Site, missing?: 'tournament') => Rendered,
): Promise<Response> {
  const { embeddable } = page
  const { value: pointer, oldSince } = await pointerOf(c, c.req.param('slug') ?? '')
  if (!pointer) return respond(c, notFound(siteOf(c, page.query), 'tournament'), { embeddable, oldSince })
  const hasFrame = !embeddable && !c.req.path.startsWith('/api/')
  const around = hasFrame ? await festivalAround(c, pointer, oldSince !== undefined) : undefined
  const site = { ...siteOf(c, page.query), around }
  // A browser's own copy has no mark, so it will not do for a page that is possibly old.
  const unchanged = oldSince === undefined && notModified(c, tagOf(pointer.revision, site))
  if (unchanged) return unchanged
  const reply = await latestReply(c, page, pointer, site)
  return respond(c, reply.value ?? notFound(site), { embeddable, oldSince: reply.oldSince ?? oldSince })
}
