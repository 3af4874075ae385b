import { eq } from 'drizzle-orm'
import type { PublicTournament } from '../../core/public/model'
import { tournaments } from '../../schema/tables/tournaments'
import { database } from '../base/database'
import { MemoryCache } from '../base/memory-cache'
import type { Publication } from '../object/publication'
import { tournamentObject } from '../tournament/stub'
import { fromEdge, keepAtEdge, noteWork, type PublicContext } from './edge'

/** How long a slug's revision is cached, and so how long a round that was unpublished can still be seen. */
export const POINTER_SECONDS = 2

/** The tournament that a slug names, and its present public revision. */
export interface Pointer {
  readonly slug: string
  readonly id: string
  readonly revision: string
}

interface LookUp {
  /** Null for a private tournament, as for an unknown one. */
  readonly pointer: Pointer | null
  readonly expires: number
}

/** `size` is that of the JSON. The value, with its standings worked out, takes several times that. */
type Kept = Omit<Publication, 'outline'> & { readonly size: number }

const lookUps = new MemoryCache<LookUp>(1_000_000, () => 200)
const publications = new MemoryCache<Kept | null>(5_000_000, (kept) => kept?.size ?? 0)

const isFresh = (lookUp: LookUp | undefined): lookUp is LookUp => lookUp !== undefined && Date.now() < lookUp.expires

async function lookUp(c: PublicContext, slug: string): Promise<LookUp> {
  const key = `pointer ${slug}`
  const shared = await (await fromEdge(c, key))?.json<LookUp>()
  if (isFresh(shared)) return shared
  noteWork(c, 'lookup')
  const row = await database(c.env.DB)
    .select({ id: tournaments.id, revision: tournaments.publicRevision })
    .from(tournaments)
    .where(eq(tournaments.slug, slug))
    .get()
  const pointer = row?.revision ? { slug, id: row.id, revision: row.revision } : null
  const found = { pointer, expires: Date.now() + POINTER_SECONDS * 1000 }
  keepAtEdge(c, key, Response.json(found), POINTER_SECONDS)
  return found
}

export async function pointerOf(c: PublicContext, slug: string): Promise<Pointer | null> {
  const known = lookUps.get(slug)
  if (isFresh(known)) return known.pointer
  return (await lookUps.load(slug, c.executionCtx, () => lookUp(c, slug))).pointer
}

async function fetchPublication(c: PublicContext, pointer: Pointer): Promise<Kept | null> {
  const published = await tournamentObject(c.env, pointer.id).published()
  // The object is never behind D1, so its revision replaces the cached one. Otherwise every request would call the
  // object again until the cached pointer expired.
  if (published?.revision !== pointer.revision) {
    const moved = published && { ...pointer, revision: published.revision }
    lookUps.set(pointer.slug, { pointer: moved, expires: lookUps.get(pointer.slug)?.expires ?? 0 })
  }
  if (!published) return null
  const event = JSON.parse(published.json) as PublicTournament
  return { event, revision: published.revision, size: published.json.length }
}

/** The projection of the pointer's revision, or of a later one. Only a tournament's latest is kept. */
export async function publicationAt(c: PublicContext, pointer: Pointer): Promise<Kept | null> {
  const known = publications.get(pointer.id)
  if (known?.revision === pointer.revision) return known
  return publications.load(pointer.id, c.executionCtx, () => fetchPublication(c, pointer))
}
