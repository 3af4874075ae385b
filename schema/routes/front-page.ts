import { createRoute } from '@hono/zod-openapi'
import { frontPageSchema, hostSchema } from '../contracts/front-page'
import { json, refusals } from './parts'

/** These need no account. The app asks for them before anyone has signed in. */

export const events = createRoute({
  method: 'get',
  path: '/public/front-page',
  summary: 'Read some listed events that are live, and the next that are coming',
  security: [],
  responses: { 200: json(frontPageSchema, 'Up to six of each'), ...refusals },
})

export const host = createRoute({
  method: 'get',
  path: '/public/host',
  summary: 'Read the address of the host’s privacy notice',
  security: [],
  responses: { 200: json(hostSchema, 'Null if there is none'), ...refusals },
})
