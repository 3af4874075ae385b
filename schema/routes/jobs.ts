import { createRoute } from '@hono/zod-openapi'
import { z } from 'zod'
import { jobSchema } from '../contracts/job'
import { idParams, json, refusals } from './parts'

const path = '/tournaments/{id}/jobs/{job}'
const params = idParams.extend({ job: z.string().max(100) })

export const read = createRoute({
  method: 'get',
  path,
  summary: 'See how a job is doing, or how it ended',
  request: { params },
  responses: { 200: json(jobSchema, 'The job'), ...refusals },
})

export const dismiss = createRoute({
  method: 'delete',
  path,
  summary: 'Cancel a job, or clear its failure',
  request: { params },
  responses: { 204: { description: 'Dismissed' }, ...refusals },
})
