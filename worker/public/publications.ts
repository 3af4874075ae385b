import type { PublicTournament } from '../../core/public/model'
import { MemoryCache } from '../base/memory-cache'
import { tournamentObject } from '../tournament/stub'
import { BUILD } from './assets'
import { fromEdge, keepAtEdge, type PublicContext } from './edge'
import { isRecent, PATIENCE_MS, type Reading } from './last-known'
import { type Pointer, pointers } from './pointer'
import { ask } from './sources'

/**
 * Each tournament's latest projection, in memory and in the data centre's cache. Any page can be rendered from it, so
 * in an outage a page is there even if nobody has opened it before.
 */

/** A long game's time, in which a round may have no change. */
const EDGE_SECONDS = 6 * 60 * 60

interface Label {
  readonly revision: string
  readonly outline: string | null
  /** When the object was asked for it. */
  readonly at: number
}

interface Kept extends Label {
  readonly event: PublicTournament
  /** That of the JSON. The value, with its standings worked out, takes several times that. */
  readonly size: number
}

const publications = new MemoryCache<Kept | null>(5_000_000, (kept) => kept?.size ?? 0)

const edgeKey = ({ id }: Pointer): string => `publication ${BUILD} ${id}`

const labelOf = (stored: Response): Label => JSON.parse(stored.headers.get('X-Label') ?? '') as Label

const unpacked = (label: Label, json: string): Kept => ({
  ...label,
  event: JSON.parse(json) as PublicTournament,
  size: json.length,
})

async function fromObject(c: PublicContext, pointer: Pointer): Promise<Kept | null> {
  const at = Date.now()
  const published = await ask(`object ${pointer.id}`, () => tournamentObject(c.env, pointer.id).published())
  // The object is never behind D1, so its revision replaces the cached one. Otherwise every request would call the
  // object again until the cached pointer expired.
  if (published?.state.revision !== pointer.revision) {
    await pointers.note(c, pointer.slug, published && { ...pointer, ...published.state }, at)
  }
  if (!published) return null
  const label = { revision: published.state.revision, outline: published.state.outline, at }
  const headers = { 'X-Label': JSON.stringify(label) }
  keepAtEdge(c, edgeKey(pointer), new Response(published.json, { headers }), EDGE_SECONDS)
  return unpacked(label, published.json)
}

/** Another revision may be shown in the pointer's place only if they differ in nothing but results. */
const canStandIn = (label: Label, pointer: Pointer): boolean =>
  label.outline === pointer.outline && label.revision !== pointer.revision && isRecent(label)

/** The label of the latest projection that this data centre holds. */
async function latestHeld(c: PublicContext, pointer: Pointer): Promise<Label | undefined> {
  const stored = await fromEdge(c, edgeKey(pointer))
  await stored?.body?.cancel()
  const own = publications.get(pointer.id) ?? undefined
  const shared = stored && labelOf(stored)
  return shared && (!own || shared.at > own.at) ? shared : own
}

/** For when the object does not answer. */
export async function standInFor(c: PublicContext, pointer: Pointer): Promise<Reading<Pointer> | undefined> {
  const latest = await latestHeld(c, pointer)
  if (!latest || !canStandIn(latest, pointer)) return undefined
  return { value: { ...pointer, revision: latest.revision }, oldSince: latest.at }
}

/**
 * The projection of the pointer's revision, or of a later one. Revisions have no order, so a kept one is known to be
 * later only if it was fetched after the pointer was.
 */
export async function publicationAt(c: PublicContext, pointer: Pointer, pointerAt = Infinity): Promise<Kept | null> {
  const willDo = (label: Label): boolean =>
    label.revision === pointer.revision || (label.at > pointerAt && isRecent(label))
  const held = (): Kept | undefined => {
    const known = publications.get(pointer.id)
    return known && willDo(known) ? known : undefined
  }
  const stored = held() ? undefined : await fromEdge(c, edgeKey(pointer))
  if (stored && willDo(labelOf(stored))) {
    const json = await stored.text()
    // Many requests may have come this far at once, and one of them parses it.
    if (!held()) publications.set(pointer.id, unpacked(labelOf(stored), json))
  } else await stored?.body?.cancel()
  const other = stored ? labelOf(stored) : publications.get(pointer.id)
  const patience = other && canStandIn(other, pointer) ? PATIENCE_MS : undefined
  return held() ?? publications.load(pointer.id, c.executionCtx, () => fromObject(c, pointer), patience)
}
