import { createRoute } from '@hono/zod-openapi'
import { z } from 'zod'
import { STATUSES } from '../../core/facts/status'
import { clubChoice, copySchema, createdSchema } from '../contracts/tournament'
import { done, idempotencyHeaders, idParams, json, jsonBody, refusals } from './parts'

export const setStatus = createRoute({
  method: 'put',
  path: '/tournaments/{id}/status',
  summary: 'Archive or reopen a tournament, or take it out of the bin',
  request: {
    params: idParams,
    body: jsonBody(z.strictObject({ status: z.enum(STATUSES).exclude(['binned']) })),
  },
  responses: done,
})

export const move = createRoute({
  method: 'put',
  path: '/tournaments/{id}/club',
  summary: 'Move a tournament to a club, or with null make it your own',
  request: { params: idParams, body: jsonBody(z.strictObject({ club: clubChoice })) },
  responses: done,
})

export const copy = createRoute({
  method: 'post',
  path: '/tournaments/{id}/copy',
  summary: "Create a tournament with this one's settings",
  request: { params: idParams, headers: idempotencyHeaders, body: jsonBody(copySchema) },
  responses: { 201: json(createdSchema, 'A private tournament without players'), ...refusals },
})
