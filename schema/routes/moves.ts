import { createRoute } from '@hono/zod-openapi'
import { movedSchema, moveSchema } from '../contracts/move'
import { idempotencyHeaders, idParams, json, jsonBody, refusals } from './parts'

export const move = createRoute({
  method: 'post',
  path: '/festivals/{id}/moves',
  summary: 'Move players or teams who have not played to another section',
  request: { params: idParams, headers: idempotencyHeaders, body: jsonBody(moveSchema) },
  responses: { 200: json(movedSchema, 'They are in `to`, and no longer in `from`'), ...refusals },
})
