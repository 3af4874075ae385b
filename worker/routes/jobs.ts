import * as routes from '../../schema/routes/jobs'
import { refuse } from '../http/refuse'
import { router } from '../http/router'
import { tournamentObject } from '../tournament/stub'

export default router()
  .openapi(routes.read, async (c) => {
    const { id, job: jobId } = c.req.valid('param')
    const job = await tournamentObject(c.env, id).job(c.var.actor, jobId)
    return job.ok ? c.json(job.value, 200) : refuse(c, job.error)
  })
  .openapi(routes.dismiss, async (c) => {
    const { id, job } = c.req.valid('param')
    const dismissed = await tournamentObject(c.env, id).dismissJob(c.var.actor, job)
    return dismissed.ok ? c.body(null, 204) : refuse(c, dismissed.error)
  })
