import { eq, sql } from 'drizzle-orm'
import { type Context, Hono, type MiddlewareHandler } from 'hono'
import type { Command } from '../../core/commands'
import type { CreatedFestival } from '../../schema/contracts/festival'
import type { Sync } from '../../schema/contracts/sync'
import { festivals } from '../../schema/tables/festivals'
import { tournaments } from '../../schema/tables/tournaments'
import { tournamentsOf } from '../base/access'
import { database } from '../base/database'
import { logError } from '../base/log'
import { clubsOf } from '../clubs/store'
import type { Signed } from '../http/router'
import { tournamentObject } from '../tournament/stub'
import { clubPages } from './club-page'
import type { Edge } from './edge'
import { memberships } from './festival-around'
import { festivalReadings, readFestival } from './festival-pointer'
import { pointers } from './pointer'

/**
 * The organiser's data centre is most likely the hall's too. It takes note of a withdrawal as the request passes, so
 * that an outage cannot bring the thing back there even if no reader came in between.
 */

/** Results are most of all commands, and withdraw nothing. */
const RESULTS: readonly Command['type'][] = ['set-result', 'set-results']

/** The change is stored, so the answer neither waits for the note nor fails with it. */
const afterwards = (c: Edge, note: Promise<unknown>): void =>
  c.executionCtx.waitUntil(note.catch((error: unknown) => logError('withdrawal-not-noted', {}, error)))

async function noteTournament(c: Context<Signed>, id: string): Promise<void> {
  const at = Date.now()
  const found = await tournamentObject(c.env, id).publicState()
  if (!found) return
  const { slug, home, state } = found
  await pointers.note(c, slug, state && { ...state, slug, id, home }, at)
}

async function holdsOnlyResults({ req }: Context): Promise<boolean> {
  if (req.path.endsWith('/commands')) return RESULTS.includes((await req.json<Command>()).type)
  const isSync = req.path.endsWith('/sync')
  return isSync && (await req.json<Sync>()).commands.every(({ command }) => RESULTS.includes(command.type))
}

const afterChange: MiddlewareHandler<Signed> = async (c, next) => {
  await next()
  if (!c.res.ok) return
  if (!(await holdsOnlyResults(c))) afterwards(c, noteTournament(c, c.req.param('id') ?? ''))
}

const afterClubDeletion: MiddlewareHandler<Signed> = async (c, next) => {
  const club = (await clubsOf(database(c.env.DB), c.var.actor)).find(({ id }) => id === c.req.param('id'))
  await next()
  if (club && c.res.ok) afterwards(c, clubPages.note(c, club.slug, null, Date.now()))
}

/** A tournament that has another owner outlives the account. */
const afterAccountDeletion: MiddlewareHandler<Signed> = async (c, next) => {
  const db = database(c.env.DB)
  const slugs = (await tournamentsOf(db, c.var.actor)).flatMap(({ slug, visibility }) =>
    visibility === 'private' ? [] : slug,
  )
  await next()
  if (!c.res.ok) return
  const at = Date.now()
  const gone = db.values<[string]>(
    sql`select value from json_each(${JSON.stringify(slugs)}) where value not in (select slug from ${tournaments})`,
  )
  afterwards(
    c,
    gone.then((rows) => Promise.all(rows.map(([slug]) => pointers.note(c, slug, null, at)))),
  )
}

/** Also notes the sections that joined, so that their pages lead to the festival at once. */
async function noteFestival(c: Context<Signed>, slug: string): Promise<void> {
  const at = Date.now()
  const festival = await readFestival(c, slug)
  await Promise.all([
    festivalReadings.note(c, slug, festival, at),
    ...(festival?.sections ?? []).map(({ id }) => memberships.note(c, id, slug, at)),
  ])
}

const slugOfFestival = async (c: Context<Signed>, id: string): Promise<string | undefined> =>
  (await database(c.env.DB).select({ slug: festivals.slug }).from(festivals).where(eq(festivals.id, id)).get())?.slug

/** The slug is read first, since the request may dissolve the festival. */
const afterFestivalChange: MiddlewareHandler<Signed> = async (c, next) => {
  const id = c.req.param('id')
  const slug = id && (await slugOfFestival(c, id))
  await next()
  if (!c.res.ok) return
  const changed = id ? slug : (await c.res.clone().json<CreatedFestival>()).slug
  if (changed) afterwards(c, noteFestival(c, changed))
}

const afterMove: MiddlewareHandler<Signed> = async (c, next) => {
  await next()
  if (c.res.ok) afterwards(c, noteTournament(c, (await c.req.json<{ from: string }>()).from))
}

const CHANGES = ['commands', 'sync', 'status', 'announcement', 'restore-points/:number/restore']

/** Middleware for the routes of the API that can withdraw something. */
export const notingWithdrawals = new Hono<Signed>()
  .on(
    ['POST', 'PUT'],
    CHANGES.map((path) => `/tournaments/:id/${path}`),
    afterChange,
  )
  .delete('/tournaments/:id', afterChange)
  .on('POST', ['/festivals', '/festivals/:id/sections'], afterFestivalChange)
  .on(['PATCH', 'DELETE'], ['/festivals/:id', '/festivals/:id/sections/:item'], afterFestivalChange)
  .post('/festivals/:id/moves', afterMove)
  .delete('/clubs/:id', afterClubDeletion)
  .post('/account/delete', afterAccountDeletion)
