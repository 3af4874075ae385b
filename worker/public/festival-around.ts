import { eq } from 'drizzle-orm'
import { festivalSections, festivals } from '../../schema/tables/festivals'
import type { Around } from '../../web/public/visit'
import { database } from '../base/database'
import { isPassing, withinDeadline } from '../base/passing'
import type { PublicContext } from './edge'
import { type FestivalPointer, festivalPointerOf, lastKnownFestival } from './festival-pointer'
import { LastKnown, PATIENCE_MS } from './last-known'
import type { Pointer } from './pointer'
import { ask, CENTRAL } from './sources'

/**
 * Most tournaments are in no festival, and their readers should leave the central database alone. An old answer can only
 * keep a new link away, since the festival's own pointer says whether the tournament is still in it.
 */
const MEMBERSHIP_SECONDS = 30

/** The slug of each tournament's festival, by the tournament's id. */
export const memberships = new LastKnown<string | null>('membership', () => 100, MEMBERSHIP_SECONDS)

async function festivalSlugOf(c: PublicContext, id: string): Promise<string | null> {
  const row = await ask(CENTRAL, () =>
    database(c.env.DB)
      .select({ slug: festivals.slug })
      .from(festivalSections)
      .innerJoin(festivals, eq(festivals.id, festivalSections.festivalId))
      .where(eq(festivalSections.tournamentId, id))
      .get(),
  )
  return row?.slug ?? null
}

/** Anyone can find a listed section, so it must not lead to one that is only for those with the link. */
function seenFrom({ id, visibility }: Pointer, { slug, name, sections }: FestivalPointer): Around | undefined {
  const shown = sections.filter((each) => each.id === id || visibility !== 'listed' || each.visibility === 'listed')
  const isWhole = shown.length === sections.length
  if (!shown.some((each) => each.id === id) || (!isWhole && shown.length === 1)) return undefined
  return { ...(isWhole && { festival: { slug, name } }), sections: shown.map(({ slug, label }) => ({ slug, label })) }
}

/**
 * Undefined for a tournament by itself. A page does without its festival rather than fail with it or wait for it, and a
 * page that is not marked as possibly old gets no links that are.
 */
export async function festivalAround(c: PublicContext, pointer: Pointer, isOld: boolean): Promise<Around | undefined> {
  async function read(): Promise<Around | undefined> {
    const membership = isOld
      ? await memberships.recall(c, pointer.id)
      : await memberships.read(c, pointer.id, () => festivalSlugOf(c, pointer.id))
    if (!membership?.value) return undefined
    const { value, oldSince } = await (isOld ? lastKnownFestival : festivalPointerOf)(c, membership.value)
    return value && (isOld || oldSince === undefined) ? seenFrom(pointer, value) : undefined
  }
  return withinDeadline(read(), PATIENCE_MS).catch((error: unknown) =>
    isPassing(error) ? undefined : Promise.reject(error),
  )
}
