import * as routes from '../../schema/routes/jobs'
import { refuse } from '../http/refuse'
import { router } from '../http/router'
import { tournamentObject } from '../object/stub'
import { database } from '../store/database'
import { findJob, jobView } from '../store/jobs'

export default router()
  .openapi(routes.read, async (c) => {
    const { id, job: jobId } = c.req.valid('param')
    const allowed = await tournamentObject(c.env, id).allows(c.var.actor, 'read')
    const job = allowed.ok && (await findJob({ db: database(c.env.DB), id }, jobId))
    return job ? c.json(jobView(job), 200) : refuse(c, { code: 'not-found' })
  })
  .openapi(routes.dismiss, async (c) => {
    const { id, job } = c.req.valid('param')
    const dismissed = await tournamentObject(c.env, id).dismissJob(c.var.actor, job)
    return dismissed.ok ? c.body(null, 204) : refuse(c, dismissed.error)
  })
