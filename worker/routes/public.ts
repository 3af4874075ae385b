import { z } from 'zod'
import * as contract from '../../schema/contracts/public'
import * as frontPage from '../../schema/routes/front-page'
import { json, refusals } from '../../schema/routes/parts'
import { router } from '../http/router'

/** Only the description of the read-only API. It is served from `worker/public/api.ts`, ahead of sign-in. */
const described = router()

function describe(path: string, summary: string, answer: z.ZodType, params?: z.ZodObject, query?: z.ZodObject): void {
  described.openAPIRegistry.registerPath({
    method: 'get',
    path: `/public${path}`,
    summary,
    security: [],
    request: { params, query },
    responses: { 200: json(answer, 'What is published'), ...refusals },
  })
}

const slug = z.object({ slug: z.string() })
const search = z.object({ q: z.string(), page: z.int() }).partial()
const table = z.object({ round: z.int(), category: z.string(), club: z.string(), federation: z.string() }).partial()

describe('/tournaments', 'Search the listed tournaments', contract.publicListSchema, undefined, search)
describe('/tournaments/{slug}', 'Read a public tournament', contract.publicTournamentSchema, slug)
describe(
  '/tournaments/{slug}/rounds/{round}',
  'Read a published round',
  contract.publicRoundSchema,
  slug.extend({ round: z.int() }),
)
describe('/tournaments/{slug}/standings', 'Read published standings', contract.publicStandingsSchema, slug, table)
describe(
  '/tournaments/{slug}/players/{id}',
  "Read a player's rounds",
  contract.publicPlayerSchema,
  slug.extend({ id: z.string() }),
)
describe('/festivals/{slug}', 'Read a public festival, or search it', contract.publicFestivalSchema, slug, search)
for (const route of [frontPage.events, frontPage.host]) described.openAPIRegistry.registerPath(route)

export default described
