import { createRoute } from '@hono/zod-openapi'
import { createdSchema, creationSchema, sampleSchema } from '../contracts/tournament'
import { idempotencyHeaders, json, jsonBody, refusals } from './parts'

const responses = { 201: json(createdSchema, 'A private tournament'), ...refusals }

export const create = createRoute({
  method: 'post',
  path: '/tournaments',
  summary: 'Create a tournament',
  request: { headers: idempotencyHeaders, body: jsonBody(creationSchema) },
  responses,
})

export const createSample = createRoute({
  method: 'post',
  path: '/tournaments/sample',
  summary: 'Create a tournament of invented players',
  request: { headers: idempotencyHeaders, body: jsonBody(sampleSchema) },
  responses,
})
