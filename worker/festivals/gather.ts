import { and, eq, inArray, ne } from 'drizzle-orm'
import { freeLabel, labelFrom } from '../../core/festivals/labels'
import { MAX_SECTIONS } from '../../core/model/limits'
import { fail, type Outcome, ok } from '../../core/outcome'
import { searchKey } from '../../core/search'
import type { CreatedFestival, Existing, Festival, Joining } from '../../schema/contracts/festival'
import type { Failure } from '../../schema/problems'
import { festivalSections, festivals } from '../../schema/tables/festivals'
import { tournaments } from '../../schema/tables/tournaments'
import { tournamentsOf } from '../base/access'
import type { Actor, Sender } from '../base/actor'
import { newSlug } from '../base/codes'
import { type Database, database, type Statement } from '../base/database'
import type { Env } from '../base/env'
import { fingerprintOf } from '../base/fingerprint'
import { sectionsOf } from '../base/scopes'
import { endLapsedHandOutsAmong } from '../clubs/hand-outs'
import type { AsyncOutcome } from '../object/requests'
import { updateFestivalWords } from '../store/list-index'
import { asList } from '../store/pieces'
import { newIdFor } from '../tournament/create'
import { noteIn } from './history'
import { type Host, type Restored, storeSection } from './new-sections'
import { allSectionsOf, hasStaff, join, type Labelled, whyNotRegroup } from './sections'

/**
 * Brings tournaments into a festival, and first makes those that are new. Their ids follow from the request's key, so
 * repeating a request that failed halfway finishes it.
 */

type Asked = Joining | Restored

interface Gathering extends Host {
  readonly id: string
  readonly present: readonly Labelled[]
  readonly isStaffed: boolean
}

const isExisting = (asked: Asked): asked is Existing => 'id' in asked

/** The part of a request that makes the festival, or one of its sections. */
const partOf = ({ actor, once }: Sender, part: number | 'festival'): Sender => ({
  actor,
  once: once && { ...once, key: fingerprintOf([once.key, part]) },
})

async function whyNotFree(db: Database, festivalId: string, ids: readonly string[]): Promise<Failure | undefined> {
  const taken = await db
    .select({ name: tournaments.name })
    .from(festivalSections)
    .innerJoin(tournaments, eq(tournaments.id, festivalSections.tournamentId))
    .where(and(inArray(tournaments.id, asList(ids)), ne(festivalSections.festivalId, festivalId)))
    .get()
  return taken && { code: 'in-another-festival', name: taken.name }
}

/** By id, the names of existing tournaments, if the actor may bring them all. */
async function namesOf(
  db: Database,
  actor: Actor,
  to: Gathering,
  ids: readonly string[],
): AsyncOutcome<Map<string, string>> {
  const mine = (await tournamentsOf(db, actor)).filter(({ id, status }) => ids.includes(id) && status !== 'binned')
  for (const id of ids) {
    const refusal = whyNotRegroup(mine.find((each) => each.id === id)?.role, to.isStaffed)
    if (refusal) return fail(refusal)
  }
  const taken = await whyNotFree(db, to.id, ids)
  return taken ? fail(taken) : ok(new Map(mine.map(({ id, name }) => [id, name])))
}

function labelOf(asked: Asked, festivalName: string, names: ReadonlyMap<string, string>): string {
  if (!isExisting(asked)) return asked.label
  const others = [...names].flatMap(([id, name]) => (id === asked.id ? [] : name))
  return asked.label ?? labelFrom(names.get(asked.id) ?? '', festivalName, others)
}

/** Checks all before it makes any. None of them is in the festival yet afterwards. */
async function prepared(env: Env, sender: Sender, to: Gathering, asked: readonly Asked[]): AsyncOutcome<Labelled[]> {
  const ids = asked.map((each, index) => (isExisting(each) ? each.id : newIdFor(partOf(sender, index))))
  const others = to.present.filter(({ id }) => !ids.includes(id))
  if (others.length + asked.length > MAX_SECTIONS) return fail({ code: 'too-many-sections', limit: MAX_SECTIONS })
  const existing = asked.filter(isExisting).map(({ id }) => id)
  const names = await namesOf(database(env.DB), sender.actor, to, existing)
  if (!names.ok) return names
  const sections: Labelled[] = []
  for (const [index, each] of asked.entries()) {
    const taken = [...others, ...sections].map(({ label }) => label)
    const label = freeLabel(labelOf(each, to.name, names.value), taken)
    const host = { ...to, firstId: to.firstId ?? sections[0]?.id }
    const made = isExisting(each) ? ok(each) : await storeSection(env, partOf(sender, index), host, { ...each, label })
    if (!made.ok) return made
    sections.push({ id: made.value.id, label })
  }
  return ok(sections)
}

/** A batch that a simultaneous request broke counts as done if that request brought the same sections here. */
async function joinAll(
  db: Database,
  id: string,
  sections: readonly Labelled[],
  before: readonly Statement[] = [],
): AsyncOutcome<void> {
  const [first, ...rest] = [
    ...before,
    ...sections.map((section) => join(db, id, section)),
    ...updateFestivalWords(db, sectionsOf(db, id)),
  ]
  try {
    if (first) await db.batch([first, ...rest, ...endLapsedHandOutsAmong(db, asList([id]))])
  } catch (error) {
    const ids = sections.map((section) => section.id)
    const taken = await whyNotFree(db, id, ids)
    if (taken) return fail(taken)
    const present = await allSectionsOf(db, id)
    if (!ids.every((wanted) => present.some((section) => section.id === wanted))) throw error
  }
  return ok(undefined)
}

export interface Founding {
  readonly name: string
  readonly sections: readonly Asked[]
  readonly club?: string | null | undefined
}

export async function createFestival(env: Env, sender: Sender, asked: Founding): AsyncOutcome<CreatedFestival> {
  const db = database(env.DB)
  const { name, club } = asked
  const id = newIdFor(partOf(sender, 'festival'))
  const fingerprint = sender.once?.fingerprint ?? ''
  const made = async (): Promise<Outcome<CreatedFestival, Failure> | undefined> => {
    const row = await db.select().from(festivals).where(eq(festivals.id, id)).get()
    return row && (row.fingerprint === fingerprint ? ok({ id, slug: row.slug }) : fail({ code: 'key-reused' }))
  }
  const earlier = await made()
  if (earlier) return earlier
  const firstId = asked.sections.find(isExisting)?.id
  const sections = await prepared(
    env,
    sender,
    { id, name, club, firstId, present: [], isStaffed: false },
    asked.sections,
  )
  if (!sections.ok) return sections
  const row = {
    id,
    name,
    searchText: searchKey(name),
    slug: newSlug(name),
    fingerprint,
    createdAt: new Date().toISOString(),
  }
  const joined = await joinAll(db, id, sections.value, [db.insert(festivals).values(row)])
  if (!joined.ok) return joined
  await noteIn(env, sender.actor, asked.sections.filter(isExisting), { kind: 'joined-festival', festival: name })
  return (await made()) ?? fail({ code: 'not-found' })
}

/** The sender must be an editor of the festival. */
export async function addSections(
  env: Env,
  sender: Sender,
  festival: Festival,
  asked: readonly Joining[],
): AsyncOutcome<string[]> {
  const db = database(env.DB)
  const { id, name } = festival
  const [present, isStaffed] = await Promise.all([allSectionsOf(db, id), hasStaff(db, id)])
  const refusal = asked.some(isExisting) && whyNotRegroup(festival.role, isStaffed)
  if (refusal) return fail(refusal)
  const sections = await prepared(
    env,
    sender,
    { id, name, firstId: festival.sections[0]?.id, present, isStaffed },
    asked,
  )
  if (!sections.ok) return sections
  const joining = sections.value.filter((section) => !present.some((each) => each.id === section.id))
  const joined = await joinAll(db, id, joining)
  if (!joined.ok) return joined
  const gathered = joining.filter((section) => asked.filter(isExisting).some((each) => each.id === section.id))
  await noteIn(env, sender.actor, gathered, { kind: 'joined-festival', festival: name })
  return ok(sections.value.map((section) => section.id))
}
