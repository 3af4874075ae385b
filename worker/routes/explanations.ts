import { ANSWER_VERSION, questionKey } from '../../core/systems/dutch/explain/questions'
import type { Job } from '../../schema/contracts/job'
import * as routes from '../../schema/routes/explanations'
import { outdatedIn, readAnswers } from '../explain/store'
import { refuse } from '../http/refuse'
import { router } from '../http/router'
import { storeOf } from '../store/homes'
import { tournamentObject } from '../tournament/stub'

export default router()
  .openapi(routes.read, async (c) => {
    const { id } = c.req.valid('param')
    const kept = await tournamentObject(c.env, id).keptRounds(c.var.actor)
    if (!kept.ok) return refuse(c, kept.error)
    const round = kept.value.find((each) => each.round === c.req.valid('query').round)
    const answers = round ? await readAnswers(await storeOf(c.env, id), round) : []
    const outdatedRounds = kept.value.filter((each) => outdatedIn(each).length > 0).map((each) => each.round)
    return c.json({ version: ANSWER_VERSION, answers, outdatedRounds }, 200)
  })
  .openapi(routes.ask, async (c) => {
    const { round, question } = c.req.valid('json')
    const object = tournamentObject(c.env, c.req.valid('param').id)
    const kept = await object.keptRounds(c.var.actor)
    if (!kept.ok) return refuse(c, kept.error)
    const asked = kept.value.find((each) => each.round === round)?.questions ?? []
    if (asked.some((each) => questionKey(each.question) === questionKey(question))) return c.json({ jobs: [] }, 200)
    const started = await object.analyse(c.var.actor, { kind: 'explanation', round, request: [question] })
    return started.ok ? c.json({ jobs: started.value ? [started.value] : [] }, 200) : refuse(c, started.error)
  })
  .openapi(routes.refresh, async (c) => {
    const object = tournamentObject(c.env, c.req.valid('param').id)
    const kept = await object.keptRounds(c.var.actor)
    if (!kept.ok) return refuse(c, kept.error)
    const jobs: Job[] = []
    for (const each of kept.value) {
      const request = outdatedIn(each)
      if (request.length === 0) continue
      const started = await object.analyse(c.var.actor, { kind: 'explanation', round: each.round, request })
      if (!started.ok && jobs.length === 0) return refuse(c, started.error)
      if (!started.ok) break
      if (started.value) jobs.push(started.value)
    }
    return c.json({ jobs }, 200)
  })
