import { createRoute } from '@hono/zod-openapi'
import { z } from 'zod'
import { snapshotSchema, summarySchema } from '../contracts/tournament'
import { idParams, json, refusals } from './parts'

export const list = createRoute({
  method: 'get',
  path: '/tournaments',
  summary: 'List your tournaments',
  responses: { 200: json(z.object({ tournaments: z.array(summarySchema) }), 'Last changed first'), ...refusals },
})

export const read = createRoute({
  method: 'get',
  path: '/tournaments/{id}',
  summary: 'Read a tournament',
  request: { params: idParams },
  responses: { 200: json(snapshotSchema, 'The tournament, with its revision'), ...refusals },
})

export const bin = createRoute({
  method: 'delete',
  path: '/tournaments/{id}',
  summary: 'Move a tournament to the bin',
  request: { params: idParams },
  responses: { 204: { description: 'In the bin' }, ...refusals },
})

export const remove = createRoute({
  method: 'delete',
  path: '/tournaments/{id}/bin',
  summary: 'Delete a tournament that is in the bin for good, with its history',
  request: { params: idParams },
  responses: { 204: { description: 'Deleted' }, ...refusals },
})
