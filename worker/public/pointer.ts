import { eq } from 'drizzle-orm'
import { tournaments } from '../../schema/tables/tournaments'
import { type Database, database, storeIn } from '../base/database'
import type { PublicState } from '../object/publication'
import { noteWork, type PublicContext } from './edge'
import { LastKnown, type Reading } from './last-known'
import { ask, CENTRAL } from './sources'

/** The tournament that a slug names, and what is public of it. */
export interface Pointer extends PublicState {
  readonly slug: string
  readonly id: string
  /** The database that holds it, or null for the central one. Like the id, it never changes. */
  readonly home: string | null
}

/** By slug. Null for a private tournament, as for an unknown one. */
export const pointers = new LastKnown<Pointer | null>('pointer', () => 250)

type Row = Omit<Pointer, 'revision'> & { readonly revision: string | null }

export const POINTER_COLUMNS = {
  slug: tournaments.slug,
  id: tournaments.id,
  home: tournaments.home,
  revision: tournaments.publicRevision,
  outline: tournaments.publicOutline,
  visibility: tournaments.visibility,
}

const rowIn = (db: Database, slug: string): Promise<Row | undefined> =>
  db.select(POINTER_COLUMNS).from(tournaments).where(eq(tournaments.slug, slug)).get()

/** The directory's revision may lag. It only says which database has the tournament, and is spared once that is known. */
async function lookUp(c: PublicContext, slug: string, last: Pointer | null | undefined): Promise<Pointer | null> {
  noteWork(c, 'lookup')
  const listed = last?.home ? last : await ask(CENTRAL, () => rowIn(database(c.env.DB), slug))
  if (!listed) return null
  const { id, home } = listed
  const row = home ? await ask(home, () => rowIn(storeIn(c.env, home, id).db, slug)) : listed
  return row?.revision ? { ...row, home, revision: row.revision } : null
}

export const pointerOf = (c: PublicContext, slug: string): Promise<Reading<Pointer | null>> =>
  pointers.read(c, slug, (last) => lookUp(c, slug, last))
