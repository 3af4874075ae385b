import { eq, inArray } from 'drizzle-orm'
import { festivalSections, festivals } from '../../schema/tables/festivals'
import { tournaments } from '../../schema/tables/tournaments'
import { database, storeIn } from '../base/database'
import type { Env } from '../base/env'
import { type Edge, noteWork, type PublicContext } from './edge'
import { LastKnown, type Reading } from './last-known'
import { POINTER_COLUMNS, type Pointer, pointers } from './pointer'
import { ask, CENTRAL } from './sources'

export interface SectionPointer extends Pointer {
  readonly label: string
}

/** The festival that a slug names, with those of its sections that are public. */
export interface FestivalPointer {
  readonly slug: string
  readonly name: string
  readonly sections: readonly SectionPointer[]
  /** When the databases were asked. */
  readonly at: number
}

/** By slug. Null for a festival without a public section, as for an unknown one. */
export const festivalPointers = new LastKnown<FestivalPointer | null>(
  'festival',
  (festival) => 250 * ((festival?.sections.length ?? 0) + 1),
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

interface Read {
  readonly festival: FestivalPointer | null
  /** With those that are not public. */
  readonly sectionIds: readonly string[]
}

/** Asks the databases. `last` is what this data centre knew before. */
export async function readFestival(c: Edge & { env: Env }, slug: string, last?: FestivalPointer | null): Promise<Read> {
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
  const sections: SectionPointer[] = []
  for (const { label, inDirectory } of listed) {
    const row = inDirectory.home ? atHome.find(({ id }) => id === inDirectory.id) : inDirectory
    const pointer = row?.revision ? { ...row, home: inDirectory.home, revision: row.revision } : null
    if (pointer) sections.push({ ...pointer, label })
    // What has gone from the festival's page must not come back on the section's own in an outage.
    const before = last?.sections.find(({ id }) => id === inDirectory.id)
    if (before && before.outline !== pointer?.outline) await pointers.note(c, before.slug, pointer, at)
  }
  const [first] = listed
  const festival = first && sections.length > 0 ? { slug, name: first.name, sections, at } : null
  return { festival, sectionIds: directory.map(({ id }) => id) }
}

/** Gives each section the pointer that this data centre has learnt since, from its own pages or from its organiser. */
async function withLaterNews(c: Edge, festival: FestivalPointer): Promise<FestivalPointer | null> {
  const later = festival.sections.map(async (section) => {
    const known = await pointers.recall(c, section.slug)
    if (!known || known.at < festival.at) return [section]
    return known.value ? [{ ...known.value, label: section.label }] : []
  })
  const sections = (await Promise.all(later)).flat()
  return sections.length > 0 ? { ...festival, sections } : null
}

export async function festivalPointerOf(c: PublicContext, slug: string): Promise<Reading<FestivalPointer | null>> {
  const { value, oldSince } = await festivalPointers.read(c, slug, async (last) => {
    noteWork(c, 'lookup')
    return (await readFestival(c, slug, last)).festival
  })
  return { value: value && oldSince !== undefined ? await withLaterNews(c, value) : value, oldSince }
}

/** The same without asking, for a reader who has already waited for a database in vain. */
export async function lastKnownFestival(c: Edge, slug: string): Promise<Reading<FestivalPointer | null>> {
  const known = await festivalPointers.recall(c, slug)
  return { value: known?.value ? await withLaterNews(c, known.value) : null, oldSince: known?.at }
}
