import { eq, inArray } from 'drizzle-orm'
import { festivalSections, festivals } from '../../schema/tables/festivals'
import { tournaments } from '../../schema/tables/tournaments'
import { database, storeIn } from '../base/database'
import type { Env } from '../base/env'
import { type Edge, noteWork, type PublicContext } from './edge'
import { type Known, LastKnown, type Reading } from './last-known'
import { POINTER_COLUMNS, type Pointer, pointers } from './pointer'
import { ask, CENTRAL } from './sources'

export interface SectionPointer extends Pointer {
  readonly label: string
  /** When it was asked for. */
  readonly at: number
}

/** The festival that a slug names, with those of its sections that are public. */
export interface FestivalPointer {
  readonly slug: string
  readonly name: string
  readonly sections: readonly SectionPointer[]
}

interface ReadSection extends Pick<SectionPointer, 'id' | 'slug' | 'label' | 'at'> {
  /** Null while it is not public. */
  readonly pointer: Pointer | null
}

/** It has the private sections too, so that one which is published can show before the databases are asked again. */
interface ReadFestival extends Omit<FestivalPointer, 'sections'> {
  readonly sections: readonly ReadSection[]
}

/** By slug. Null for an unknown one. */
export const festivalReadings = new LastKnown<ReadFestival | null>(
  'festival',
  (festival) => 400 * ((festival?.sections.length ?? 0) + 1),
)

/** The directory's revisions may lag, so each further database is asked once, for all the sections that it holds. */
async function rowsAtHome(env: Env, listed: readonly Pick<Pointer, 'id' | 'home'>[]) {
  const rows = [...Map.groupBy(listed, ({ home }) => home)].map(([home, sections]) => {
    const ids = sections.map(({ id }) => id)
    if (home === null) return []
    const { db } = storeIn(env, home, ids[0] ?? '')
    return ask(home, () => db.select(POINTER_COLUMNS).from(tournaments).where(inArray(tournaments.id, ids)).all())
  })
  return (await Promise.all(rows)).flat()
}

/** Asks the databases. `last` is what this data centre knew before. */
export async function readFestival(
  c: Edge & { env: Env },
  slug: string,
  last?: ReadFestival | null,
): Promise<ReadFestival | null> {
  const at = Date.now()
  const listed = await ask(CENTRAL, () =>
    database(c.env.DB)
      .select({ inDirectory: POINTER_COLUMNS, label: festivalSections.label, name: festivals.name })
      .from(festivals)
      .innerJoin(festivalSections, eq(festivalSections.festivalId, festivals.id))
      .innerJoin(tournaments, eq(tournaments.id, festivalSections.tournamentId))
      .where(eq(festivals.slug, slug))
      .orderBy(festivalSections.position)
      .all(),
  )
  const directory = listed.map(({ inDirectory }) => inDirectory)
  const atHome = await rowsAtHome(c.env, directory)
  const sections: ReadSection[] = []
  for (const { label, inDirectory } of listed) {
    const { id, home } = inDirectory
    const row = home ? atHome.find((each) => each.id === id) : inDirectory
    const pointer = row?.revision ? { ...row, home, revision: row.revision } : null
    sections.push({ id, slug: inDirectory.slug, label, at, pointer })
    // What has gone from the festival's page must not come back on the section's own in an outage.
    const before = last?.sections.find((each) => each.id === id)?.pointer
    if (before && before.outline !== pointer?.outline) await pointers.note(c, before.slug, pointer, at)
  }
  const [first] = listed
  return first ? { slug, name: first.name, sections } : null
}

/** A section's own pointer, as learnt from its pages or from its organiser. */
type News = Known<Pointer | null> | undefined

/** Takes each section's news if that is later. Null for a festival without a public section. */
function publicPart(festival: ReadFestival, news: readonly News[]): FestivalPointer | null {
  const sections = festival.sections.flatMap(({ label, pointer, at }, index) => {
    const known = news[index]
    const latest = known && known.at > at ? known : { value: pointer, at }
    return latest.value ? { ...latest.value, label, at: latest.at } : []
  })
  return sections.length > 0 ? { ...festival, sections } : null
}

const withDataCentresNews = async (c: Edge, festival: ReadFestival): Promise<FestivalPointer | null> =>
  publicPart(festival, await Promise.all(festival.sections.map(({ slug }) => pointers.recall(c, slug))))

/** It is never behind a section's page from the same isolate. The other isolates' news is worth fetching in an outage. */
export async function festivalPointerOf(c: PublicContext, slug: string): Promise<Reading<FestivalPointer | null>> {
  const { value, oldSince } = await festivalReadings.read(c, slug, (last) => {
    noteWork(c, 'lookup')
    return readFestival(c, slug, last)
  })
  if (!value) return { value, oldSince }
  if (oldSince !== undefined) return { value: await withDataCentresNews(c, value), oldSince }
  const news = value.sections.map((section) => pointers.inMemory(section.slug))
  return { value: publicPart(value, news) }
}

/** The same without asking, for a reader who has already waited for a database in vain. */
export async function lastKnownFestival(c: Edge, slug: string): Promise<Reading<FestivalPointer | null>> {
  const known = await festivalReadings.recall(c, slug)
  return { value: known?.value ? await withDataCentresNews(c, known.value) : null, oldSince: known?.at }
}
