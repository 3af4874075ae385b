import { createRoute } from '@hono/zod-openapi'
import { playerId } from '../../core/model/fields'
import { announceSchema, playerTableSchema, previewStateSchema } from '../contracts/preview'
import { committedSchema } from '../contracts/tournament'
import { idempotencyHeaders, idParams, json, jsonBody, refusals } from './parts'

const path = '/tournaments/{id}/preview'
const request = { params: idParams }
const responses = { 200: json(previewStateSchema, 'How far the preview is, and what it says'), ...refusals }

export const read = createRoute({
  method: 'get',
  path,
  summary: 'See the preview of the next round',
  request,
  responses,
})

export const start = createRoute({
  method: 'post',
  path,
  summary: 'Queue the combinations that the preview still lacks, and see it',
  request,
  responses,
})

export const table = createRoute({
  method: 'get',
  path: `${path}/players/{item}`,
  summary: "See how a player's opponent and colour follow from the open games",
  request: {
    params: idParams.extend({ item: playerId }),
    query: announceSchema.pick({ stamp: true }),
  },
  responses: { 200: json(playerTableSchema, 'The cases'), ...refusals },
})

export const announce = createRoute({
  method: 'post',
  path: '/tournaments/{id}/announcement',
  summary: 'Announce the fixed boards of the next round, or check the announced ones again',
  request: { ...request, headers: idempotencyHeaders, body: jsonBody(announceSchema) },
  responses: { 200: json(committedSchema, 'Stored'), ...refusals },
})
