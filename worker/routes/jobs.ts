import * as routes from '../../schema/routes/jobs'
import { storeOf } from '../base/database'
import { refuse } from '../http/refuse'
import { router } from '../http/router'
import { findJob, jobView } from '../store/jobs'
import { tournamentObject } from '../tournament/stub'

export default router()
  .openapi(routes.read, async (c) => {
    const { id, job: jobId } = c.req.valid('param')
    const allowed = await tournamentObject(c.env, id).allows(c.var.actor, 'read')
    const job = allowed.ok && (await findJob(storeOf(c.env, id), jobId))
    return job ? c.json(jobView(job), 200) : refuse(c, { code: 'not-found' })
  })
  .openapi(routes.dismiss, async (c) => {
    const { id, job } = c.req.valid('param')
    const dismissed = await tournamentObject(c.env, id).dismissJob(c.var.actor, job)
    return dismissed.ok ? c.body(null, 204) : refuse(c, dismissed.error)
  })
