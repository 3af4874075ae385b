import { type SQL, sql } from 'drizzle-orm'
import { type List, linesIn } from '../../core/public/list-lines'
import type { FrontPage } from '../../schema/contracts/front-page'
import { agenda } from '../../schema/tables/listings'
import { renderJson } from '../../web/public/render'
import { type Database, database } from '../base/database'
import type { PublicContext } from './edge'
import { LastKnown } from './last-known'
import { described, festivalsOf, listedOf } from './list-rows'
import { respond } from './respond'
import { ask, CENTRAL } from './sources'
import { sizeOfList, withoutWithdrawn } from './still-listed'

const DAY = 24 * 60 * 60 * 1000

/** Of each stage. It leaves room for the sections of a few festivals. */
const MOST_READ = 36
const MOST_SHOWN = 6

interface Agenda {
  readonly live: List
  readonly coming: List
}

/** The tournaments of a stage whose day begins after one instant and no later than another. */
const between = (stage: number, after: number, until: number, order: SQL): SQL => sql`
  select * from (
    select tournament_id, day_start as place from ${agenda}
    where stage = ${stage} and day_start > ${after} and day_start <= ${until}
    order by day_start ${order} limit ${MOST_READ})`

async function listOf(db: Database, one: SQL, other: SQL): Promise<List> {
  const rows = await described(db, sql`${one} union all ${other}`)
  return { tournaments: rows.map(listedOf), festivals: await festivalsOf(db, rows) }
}

/**
 * Live is an unfinished event whose round in play is of today or yesterday, or of tomorrow once it is past round 1.
 * Coming is one whose first day is ahead, or is today while no round is out. It reads as many rows on any site.
 */
export async function readAgenda(db: Database, now: number): Promise<Agenda> {
  const [latest, soonest, ever] = [sql`desc`, sql`asc`, Number.MAX_SAFE_INTEGER]
  const [live, coming] = await Promise.all([
    listOf(db, between(1, now - 2 * DAY, now, latest), between(2, now - 2 * DAY, now + DAY, latest)),
    listOf(db, between(0, now - DAY, ever, soonest), between(1, now, ever, soonest)),
  ])
  return { live, coming }
}

const agendas = new LastKnown<Agenda>('agenda', ({ live, coming }) => sizeOfList(live) + sizeOfList(coming))

/** The largest events that are live, and the next that are coming. */
export async function serveFrontPage(c: PublicContext): Promise<Response> {
  const read = (): Promise<Agenda> => ask(CENTRAL, () => readAgenda(database(c.env.DB), Date.now()))
  const { value, oldSince } = await agendas.read(c, '', read)
  const live = linesIn(await withoutWithdrawn(c, value.live, oldSince))
  const coming = linesIn(await withoutWithdrawn(c, value.coming, oldSince))
  const answer: FrontPage = {
    live: live.toSorted((one, other) => other.playerCount - one.playerCount).slice(0, MOST_SHOWN),
    coming: coming.filter(({ slug }) => !live.some((line) => line.slug === slug)).slice(0, MOST_SHOWN),
    isPossiblyOld: oldSince !== undefined,
  }
  return respond(c, renderJson(answer), { oldSince })
}
