import { createRoute } from '@hono/zod-openapi'
import { z } from 'zod'
import { json, refusals } from './parts'

export const read = createRoute({
  method: 'get',
  path: '/hall',
  summary: 'Read the address that phones in the hall can reach, for QR codes',
  responses: { 200: json(z.object({ origin: z.url() }), 'The origin'), ...refusals },
})
