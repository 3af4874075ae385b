import { eq } from 'drizzle-orm'
import type { Departure } from '../../core/model'
import { MAX_SECTIONS } from '../../core/model/limits'
import type { Whereabouts } from '../../schema/contracts/public'
import { tournaments } from '../../schema/tables/tournaments'
import { homePath } from '../../web/public/links'
import { renderJson } from '../../web/public/render'
import { database } from '../base/database'
import { tournamentObject } from '../tournament/stub'
import type { PublicContext } from './edge'
import { type FestivalPointer, festivalPointerOf } from './festival-pointer'
import { LastKnown } from './last-known'
import { respond } from './respond'
import { ask, CENTRAL } from './sources'

type Departures = readonly Pick<Departure, 'id' | 'to' | 'arrivedAs'>[]

/** By the tournament's id. */
const departures = new LastKnown<Departures>('departures', (all) => 100 * (all.length + 1))

/** By slug, of private tournaments too. */
const ids = new LastKnown<string | null>('id', () => 100)

async function idOf(c: PublicContext, slug: string): Promise<string | null> {
  const { id } = tournaments
  const row = await ask(CENTRAL, () =>
    database(c.env.DB).select({ id }).from(tournaments).where(eq(tournaments.slug, slug)).get(),
  )
  return row?.id ?? null
}

/** The first public section of the festival that the player went on to, by way of any that are not. */
async function whereTo(
  c: PublicContext,
  festival: FestivalPointer,
  from: string,
  player: string,
): Promise<Whereabouts | null> {
  let section = from
  let id = player
  for (let step = 0; step < MAX_SECTIONS; step++) {
    const askObject = (): Promise<Departures> =>
      ask(`object ${section}`, () => tournamentObject(c.env, section).departures())
    const left = (await departures.read(c, section, askObject)).value.find((each) => each.id === id)
    const to = festival.sections.find((each) => each.id === left?.to)
    if (left && to) return { home: homePath(to.slug), id: left.arrivedAs }
    if (!left?.arrivedAs) return null
    section = left.to
    id = left.arrivedAs
  }
  return null
}

/**
 * Lets a phone go on following a player who was moved. The section that they left may have been closed since, so it need
 * not be public. The answer names only a public section of this festival, to someone who had both addresses.
 */
export async function serveMoved(c: PublicContext): Promise<Response> {
  const { slug = '', section = '', player = '' } = c.req.param() as Record<string, string | undefined>
  const { value: festival } = await festivalPointerOf(c, slug)
  const from = festival && (await ids.read(c, section, () => idOf(c, section))).value
  const moved = festival && from ? await whereTo(c, festival, from, player) : null
  return respond(c, { ...renderJson(moved), status: moved ? 200 : 404 })
}
