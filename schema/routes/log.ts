import { createRoute } from '@hono/zod-openapi'
import { logPageSchema, logQuerySchema } from '../contracts/history'
import { idParams, json, refusals } from './parts'

export const read = createRoute({
  method: 'get',
  path: '/tournaments/{id}/log',
  summary: 'Read the audit log',
  request: { params: idParams, query: logQuerySchema },
  responses: { 200: json(logPageSchema, 'One page'), ...refusals },
})
