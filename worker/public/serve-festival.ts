import type { PublicSection } from '../../core/public/festival'
import { inLanguage } from '../../core/public/in-language'
import type { FestivalPage } from '../../web/public/pages/page'
import type { Rendered } from '../../web/public/render'
import type { FestivalVisit, Site } from '../../web/public/visit'
import { fingerprintOf } from '../base/fingerprint'
import { MemoryCache } from '../base/memory-cache'
import { isPassing } from '../base/passing'
import { noteWork, type PublicContext } from './edge'
import { type FestivalPointer, festivalPointerOf, type SectionPointer } from './festival-pointer'
import type { Reading } from './last-known'
import { publicationAt, standInFor } from './publications'
import { etagOf, notModified, respond } from './respond'
import { siteOf } from './site'
import { askToWait } from './trouble'

/** Drawing a page from the projections costs less than a look into the data centre's cache, so only memory keeps it. */
const bodies = new MemoryCache<Rendered | null>(2_000_000, (page) => 200 + (page?.body.length ?? 0))

/** Null if it has gone private since the look-up. */
async function sectionAt(c: PublicContext, pointer: SectionPointer, at?: number): Promise<PublicSection | null> {
  const kept = await publicationAt(c, pointer, at)
  return kept && { slug: pointer.slug, label: pointer.label, revision: kept.revision, event: kept.event }
}

/** Undefined if its object does not answer, and nothing can stand in. */
async function readSection(
  c: PublicContext,
  pointer: SectionPointer,
): Promise<Reading<PublicSection | null | undefined>> {
  try {
    return { value: await sectionAt(c, pointer, pointer.at) }
  } catch (error) {
    if (!isPassing(error)) throw error
    const standIn = await standInFor(c, pointer)
    if (!standIn) return { value: undefined }
    return { ...standIn, value: await sectionAt(c, { ...pointer, ...standIn.value }) }
  }
}

/** One section whose object fails does not take the others' boards down with it. */
async function visitOf(
  c: PublicContext,
  site: Site,
  { slug, name, sections: all }: FestivalPointer,
  oldSince: number | undefined,
): Promise<Reading<FestivalVisit | null>> {
  const readings = await Promise.all(all.map((each) => readSection(c, each)))
  const present = all.filter((_, index) => readings[index]?.value !== null)
  if (present.length === 0) return { value: null, oldSince }
  const sections = readings.flatMap(({ value }) =>
    value ? { ...value, event: inLanguage(value.event, site.language) } : [],
  )
  const names = present.map(({ slug, label }) => ({ slug, label }))
  const isListed = present.every(({ visibility }) => visibility === 'listed')
  const revision = fingerprintOf([name, names, isListed, sections.map((each) => each.revision)]).slice(0, 16)
  const ages = [oldSince, ...readings.map((each) => each.oldSince)].filter((since) => since !== undefined)
  return {
    value: { ...site, festival: { slug, name }, revision, isListed, names, sections },
    oldSince: ages.length > 0 ? Math.min(...ages) : undefined,
  }
}

function rendered(c: PublicContext, page: FestivalPage, visit: FestivalVisit): Rendered | null {
  const key = `${etagOf(visit.revision, visit)} ${visit.url.href}`
  const known = bodies.get(key)
  if (known !== undefined) return known
  noteWork(c, 'render')
  const fresh = page.render(visit)
  // Hardly anyone repeats another's search, so keeping one would only push out what all readers share.
  if (!visit.url.search) bodies.set(key, fresh)
  return fresh
}

export async function serveFestival(
  c: PublicContext,
  page: FestivalPage,
  notFound: (site: Site, missing?: 'tournament') => Rendered,
): Promise<Response> {
  const site = siteOf(c, page.query)
  const pointer = await festivalPointerOf(c, c.req.param('slug') ?? '')
  const { value: visit, oldSince } = pointer.value
    ? await visitOf(c, site, pointer.value, pointer.oldSince)
    : { ...pointer, value: null }
  if (!visit) return respond(c, notFound(site, 'tournament'), { oldSince })
  const isWhole = visit.sections.length === visit.names.length
  if (!isWhole && !(page.showsPart && visit.sections.length > 0)) return askToWait(c, 'unavailable')
  const etag = etagOf(visit.revision, site)
  const unchanged = oldSince === undefined && notModified(c, etag)
  if (unchanged) return unchanged
  const reply = rendered(c, page, visit)
  return respond(c, reply ? { ...reply, etag } : notFound(site), { oldSince })
}
