import { createRoute } from '@hono/zod-openapi'
import { z } from 'zod'
import { MAX_ROUNDS } from '../../core/model/limits'
import { askSchema, keptAnswersSchema, underWaySchema } from '../contracts/explanation'
import { idParams, json, jsonBody, refusals } from './parts'

const path = '/tournaments/{id}/answers'

export const read = createRoute({
  method: 'get',
  path,
  summary: 'Read the kept answers to the questions about a Swiss round',
  request: { params: idParams, query: z.object({ round: z.coerce.number().int().min(1).max(MAX_ROUNDS) }) },
  responses: { 200: json(keptAnswersSchema, 'The answers'), ...refusals },
})

export const ask = createRoute({
  method: 'post',
  path,
  summary: 'Ask why a player floated or got the bye and not another, or why two players did not meet',
  request: { params: idParams, body: jsonBody(askSchema) },
  responses: { 200: json(underWaySchema, 'The answer is kept, or under way'), ...refusals },
})

export const refresh = createRoute({
  method: 'post',
  path: `${path}/refresh`,
  summary: 'Work out again the answers that an earlier version made, except in rounds edited by hand',
  request: { params: idParams },
  responses: { 200: json(underWaySchema, 'Ask again after these jobs if any round is still outdated'), ...refusals },
})
