import { createRoute } from '@hono/zod-openapi'
import { z } from 'zod'
import { whyNotBornThen } from '../../core/tournament/players/birth-date'
import { clubPlayersSchema, mergedSchema, peopleSchema, personSchema } from '../../schema/contracts/clubs'
import { needsInClub } from '../clubs/guard'
import { mergePlayers, playersOf, removePlayer, replacePlayer } from '../clubs/players'
import { refuse } from '../http/refuse'
import { json, jsonBody, tournamentParams as params, refusals, router } from '../http/router'
import { database } from '../store/database'

const middleware = needsInClub('editor')
const itemParams = params.extend({ item: z.string().max(100) })
const done = { 204: { description: 'Done' }, ...refusals }

const list = createRoute({
  method: 'get',
  path: '/clubs/{id}/players',
  summary: "Read a club's list of players",
  middleware,
  request: { params },
  responses: { 200: json(clubPlayersSchema, 'In no particular order'), ...refusals },
})

const merge = createRoute({
  method: 'post',
  path: '/clubs/{id}/players',
  summary: "Add players to a club's list, and update those who are on it",
  middleware,
  request: { params, body: jsonBody(peopleSchema) },
  responses: { 200: json(mergedSchema, 'How many were added and updated'), ...refusals },
})

const replace = createRoute({
  method: 'put',
  path: '/clubs/{id}/players/{item}',
  summary: "Replace a player's details on a club's list",
  middleware,
  request: { params: itemParams, body: jsonBody(personSchema) },
  responses: done,
})

const remove = createRoute({
  method: 'delete',
  path: '/clubs/{id}/players/{item}',
  summary: "Take a player off a club's list",
  middleware,
  request: { params: itemParams },
  responses: done,
})

export default router()
  .openapi(list, async (c) => c.json({ players: await playersOf(database(c.env.DB), c.req.valid('param').id) }, 200))
  .openapi(merge, async (c) => {
    const { players } = c.req.valid('json')
    const impossible = whyNotBornThen(players, new Date().toISOString())
    if (impossible) return refuse(c, impossible)
    const merged = await mergePlayers(database(c.env.DB), c.req.valid('param').id, players)
    return merged.ok ? c.json(merged.value, 200) : refuse(c, merged.error)
  })
  .openapi(replace, async (c) => {
    const { id, item } = c.req.valid('param')
    const person = c.req.valid('json')
    const impossible = whyNotBornThen([person], new Date().toISOString())
    if (impossible) return refuse(c, impossible)
    const found = await replacePlayer(database(c.env.DB), id, item, person)
    return found ? c.body(null, 204) : refuse(c, { code: 'not-found' })
  })
  .openapi(remove, async (c) => {
    const { id, item } = c.req.valid('param')
    await removePlayer(database(c.env.DB), id, item)
    return c.body(null, 204)
  })
