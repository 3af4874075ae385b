import { eq } from 'drizzle-orm'
import { tournaments } from '../../schema/tables/tournaments'
import { database } from '../base/database'
import type { PublicState } from '../object/publication'
import { noteWork, type PublicContext } from './edge'
import { LastKnown, type Reading } from './last-known'
import { ask } from './sources'

/** The tournament that a slug names, and what is public of it. */
export interface Pointer extends PublicState {
  readonly slug: string
  readonly id: string
}

/** By slug. Null for a private tournament, as for an unknown one. */
export const pointers = new LastKnown<Pointer | null>('pointer', () => 250)

async function lookUp(c: PublicContext, slug: string): Promise<Pointer | null> {
  noteWork(c, 'lookup')
  const { id, publicRevision, publicOutline, visibility } = tournaments
  const row = await ask('DB', () =>
    database(c.env.DB)
      .select({ id, revision: publicRevision, outline: publicOutline, visibility })
      .from(tournaments)
      .where(eq(tournaments.slug, slug))
      .get(),
  )
  return row?.revision ? { ...row, revision: row.revision, slug } : null
}

export const pointerOf = (c: PublicContext, slug: string): Promise<Reading<Pointer | null>> =>
  pointers.read(c, slug, () => lookUp(c, slug))
