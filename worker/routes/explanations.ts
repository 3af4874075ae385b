import { createRoute } from '@hono/zod-openapi'
import { z } from 'zod'
import { ANSWER_VERSION, keyOf } from '../../core/explain/swiss/questions'
import { MAX_ROUNDS } from '../../core/model/limits'
import { askSchema, keptAnswersSchema, underWaySchema } from '../../schema/contracts/explanation'
import type { Job } from '../../schema/contracts/job'
import { outdatedIn, readAnswers } from '../explain/store'
import { refuse } from '../http/refuse'
import { json, jsonBody, refusals, router, tournamentParams } from '../http/router'
import { tournamentObject } from '../object/stub'
import { database } from '../store/database'

const path = '/tournaments/{id}/answers'

const read = createRoute({
  method: 'get',
  path,
  summary: 'Read the kept answers to the questions about a Swiss round',
  request: { params: tournamentParams, query: z.object({ round: z.coerce.number().int().min(1).max(MAX_ROUNDS) }) },
  responses: { 200: json(keptAnswersSchema, 'The answers'), ...refusals },
})

const ask = createRoute({
  method: 'post',
  path,
  summary: 'Ask why a player floated or got the bye and not another, or why two players did not meet',
  request: { params: tournamentParams, body: jsonBody(askSchema) },
  responses: { 200: json(underWaySchema, 'The answer is kept, or under way'), ...refusals },
})

const refresh = createRoute({
  method: 'post',
  path: `${path}/refresh`,
  summary: 'Work out again the answers that an earlier version made, except in rounds edited by hand',
  request: { params: tournamentParams },
  responses: { 200: json(underWaySchema, 'Ask again after these jobs if any round is still outdated'), ...refusals },
})

export default router()
  .openapi(read, async (c) => {
    const { id } = c.req.valid('param')
    const kept = await tournamentObject(c.env, id).keptRounds(c.var.actor)
    if (!kept.ok) return refuse(c, kept.error)
    const round = kept.value.find((each) => each.round === c.req.valid('query').round)
    const answers = round ? await readAnswers({ db: database(c.env.DB), id }, round) : []
    const outdatedRounds = kept.value.filter((each) => outdatedIn(each).length > 0).map((each) => each.round)
    return c.json({ version: ANSWER_VERSION, answers, outdatedRounds }, 200)
  })
  .openapi(ask, async (c) => {
    const { round, question } = c.req.valid('json')
    const object = tournamentObject(c.env, c.req.valid('param').id)
    const kept = await object.keptRounds(c.var.actor)
    if (!kept.ok) return refuse(c, kept.error)
    const asked = kept.value.find((each) => each.round === round)?.questions ?? []
    if (asked.some((each) => keyOf(each.question) === keyOf(question))) return c.json({ jobs: [] }, 200)
    const started = await object.analyse(c.var.actor, { kind: 'explanation', round, request: [question] })
    return started.ok ? c.json({ jobs: started.value ? [started.value] : [] }, 200) : refuse(c, started.error)
  })
  .openapi(refresh, async (c) => {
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
