import { createRoute } from '@hono/zod-openapi'
import { z } from 'zod'
import { catchUpSchema } from '../contracts/live'
import { idParams, json, refusals } from './parts'

export const changes = createRoute({
  method: 'get',
  path: '/tournaments/{id}/changes',
  summary: 'Read what has changed since a revision',
  request: {
    params: idParams,
    query: z.object({ since: z.coerce.number().int().optional(), sinceStoredAt: z.iso.datetime().optional() }),
  },
  responses: { 200: json(catchUpSchema, 'The changes, or everything if that revision is too old'), ...refusals },
})

export const socket = createRoute({
  method: 'get',
  path: '/tournaments/{id}/socket',
  summary: 'Hear of each change over a WebSocket',
  request: { params: idParams, headers: z.object({ upgrade: z.string().regex(/^websocket$/i) }) },
  responses: { 101: { description: 'The socket is open' }, ...refusals },
})
