import { createRoute } from '@hono/zod-openapi'
import { z } from 'zod'
import { clubDetailsSchema, clubSchema } from '../contracts/clubs'
import { idParams, json, jsonBody, refusals } from './parts'

export const list = createRoute({
  method: 'get',
  path: '/clubs',
  summary: 'List your clubs',
  responses: { 200: json(z.object({ clubs: z.array(clubSchema) }), 'Oldest first'), ...refusals },
})

export const create = createRoute({
  method: 'post',
  path: '/clubs',
  summary: 'Start a club',
  request: { body: jsonBody(clubDetailsSchema) },
  responses: { 201: json(clubSchema, 'A club that you own'), ...refusals },
})

export const describe = createRoute({
  method: 'put',
  path: '/clubs/{id}',
  summary: "Change a club's name and description",
  request: { params: idParams, body: jsonBody(clubDetailsSchema) },
  responses: { 204: { description: 'Changed' }, ...refusals },
})

export const remove = createRoute({
  method: 'delete',
  path: '/clubs/{id}',
  summary: 'Delete a club that has no tournaments, with its list of players',
  request: { params: idParams },
  responses: { 204: { description: 'Deleted' }, ...refusals },
})
