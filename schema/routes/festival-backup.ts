import { createRoute } from '@hono/zod-openapi'
import { createdFestivalSchema } from '../contracts/festival'
import { anyFile, idempotencyHeaders, idParams, json, refusals } from './parts'

export const download = createRoute({
  method: 'get',
  path: '/festivals/{id}/export/backup',
  summary: 'Download a backup of a festival with all its sections',
  request: { params: idParams },
  responses: { 200: { description: 'JSON, gzipped if it is over 5 MB' }, ...refusals },
})

export const upload = createRoute({
  method: 'post',
  path: '/festivals/import',
  summary: 'Create a festival from its backup',
  request: { headers: idempotencyHeaders, body: anyFile },
  responses: { 201: json(createdFestivalSchema, 'A festival of private copies'), ...refusals },
})
