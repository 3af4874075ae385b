import { createRoute } from '@hono/zod-openapi'
import { z } from 'zod'
import { restorePointSchema, restoreSchema, takeRestorePointSchema } from '../contracts/history'
import { committedSchema, tournamentAnswerSchema } from '../contracts/tournament'
import { idempotencyHeaders, idParams, json, jsonBody, refusals } from './parts'

const pointParams = idParams.extend({ number: z.coerce.number().int() })

export const list = createRoute({
  method: 'get',
  path: '/tournaments/{id}/restore-points',
  summary: 'List the restore points',
  request: { params: idParams },
  responses: { 200: json(z.object({ restorePoints: z.array(restorePointSchema) }), 'Newest first'), ...refusals },
})

export const take = createRoute({
  method: 'post',
  path: '/tournaments/{id}/restore-points',
  summary: 'Take a restore point',
  request: { params: idParams, headers: idempotencyHeaders, body: jsonBody(takeRestorePointSchema) },
  responses: { 201: json(committedSchema, 'Taken'), ...refusals },
})

export const read = createRoute({
  method: 'get',
  path: '/tournaments/{id}/restore-points/{number}',
  summary: 'Read the tournament as a restore point holds it',
  request: { params: pointParams },
  responses: { 200: json(restorePointSchema.extend({ tournament: tournamentAnswerSchema }), 'The point'), ...refusals },
})

export const remove = createRoute({
  method: 'delete',
  path: '/tournaments/{id}/restore-points/{number}',
  summary: 'Delete a restore point',
  request: { params: pointParams },
  responses: { 204: { description: 'Deleted' }, ...refusals },
})

export const restore = createRoute({
  method: 'post',
  path: '/tournaments/{id}/restore-points/{number}/restore',
  summary: 'Go back to a restore point',
  request: { params: pointParams, headers: idempotencyHeaders, body: jsonBody(restoreSchema) },
  responses: { 200: json(committedSchema, 'Restored; the tournament as it was is a new restore point'), ...refusals },
})
