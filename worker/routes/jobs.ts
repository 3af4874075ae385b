import { createRoute } from '@hono/zod-openapi'
import { z } from 'zod'
import { jobSchema } from '../../schema/contracts/job'
import { refuse } from '../http/refuse'
import { json, refusals, router, tournamentParams } from '../http/router'
import { tournamentObject } from '../object/stub'
import { database } from '../store/database'
import { findJob, jobView } from '../store/jobs'

const path = '/tournaments/{id}/jobs/{job}'
const params = tournamentParams.extend({ job: z.string().max(100) })

const read = createRoute({
  method: 'get',
  path,
  summary: 'See how a job is doing, or how it ended',
  request: { params },
  responses: { 200: json(jobSchema, 'The job'), ...refusals },
})

const dismiss = createRoute({
  method: 'delete',
  path,
  summary: 'Cancel a job, or clear its failure',
  request: { params },
  responses: { 204: { description: 'Dismissed' }, ...refusals },
})

export default router()
  .openapi(read, async (c) => {
    const { id, job: jobId } = c.req.valid('param')
    const allowed = await tournamentObject(c.env, id).allows(c.var.actor, 'read')
    const job = allowed.ok && (await findJob({ db: database(c.env.DB), id }, jobId))
    return job ? c.json(jobView(job), 200) : refuse(c, { code: 'not-found' })
  })
  .openapi(dismiss, async (c) => {
    const { id, job } = c.req.valid('param')
    const dismissed = await tournamentObject(c.env, id).dismissJob(c.var.actor, job)
    return dismissed.ok ? c.body(null, 204) : refuse(c, dismissed.error)
  })
