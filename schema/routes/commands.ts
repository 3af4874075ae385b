import { createRoute } from '@hono/zod-openapi'
import { commandSchema } from '../../core/commands'
import { syncedSchema, syncSchema } from '../contracts/sync'
import { committedSchema, queuedSchema } from '../contracts/tournament'
import { idempotencyHeaders, idParams, json, jsonBody, refusals } from './parts'

export const execute = createRoute({
  method: 'post',
  path: '/tournaments/{id}/commands',
  summary: 'Change a tournament',
  request: { params: idParams, headers: idempotencyHeaders, body: jsonBody(commandSchema) },
  responses: {
    200: json(committedSchema, 'Stored'),
    202: json(queuedSchema, 'The round is being paired in the Queue'),
    ...refusals,
  },
})

export const sync = createRoute({
  method: 'post',
  path: '/tournaments/{id}/sync',
  summary: 'Send commands that were decided at a desk, and read what has changed',
  request: { params: idParams, body: jsonBody(syncSchema) },
  responses: { 200: json(syncedSchema, 'A verdict on some of the commands, and the changes up to those'), ...refusals },
})
