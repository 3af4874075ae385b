import type { Context } from 'hono'
import { classify } from '../../core/systems/dutch/preview/classify'
import type { PackedPairing } from '../../core/systems/dutch/preview/enumerate'
import { tableFor } from '../../core/systems/dutch/preview/fates'
import type { PreviewState } from '../../schema/contracts/preview'
import * as routes from '../../schema/routes/preview'
import { refuse } from '../http/refuse'
import { router, type Signed, senderOf } from '../http/router'
import { OUTDATED } from '../preview/job'
import { readSeatings } from '../preview/store'
import type { Survey } from '../preview/survey'
import { storeOf } from '../store/homes'
import { tournamentObject } from '../tournament/stub'

/** Seatings are read and compared here, so the object stays free for results. */
async function seatingsOf(
  c: Context<Signed>,
  id: string,
  { state, slices, results }: Survey,
): Promise<PackedPairing[] | null> {
  return state.done < state.total ? null : readSeatings(await storeOf(c.env, id), slices, results)
}

async function stateOf(c: Context<Signed>, id: string, survey: Survey): Promise<PreviewState> {
  const seatings = await seatingsOf(c, id, survey)
  return { ...survey.state, preview: seatings && classify(survey.question, seatings) }
}

export default router()
  .openapi(routes.read, async (c) => {
    const { id } = c.req.valid('param')
    const survey = await tournamentObject(c.env, id).preview(c.var.actor)
    return survey.ok ? c.json(await stateOf(c, id, survey.value), 200) : refuse(c, survey.error)
  })
  .openapi(routes.start, async (c) => {
    const { id } = c.req.valid('param')
    const survey = await tournamentObject(c.env, id).startPreview(c.var.actor)
    return survey.ok ? c.json(await stateOf(c, id, survey.value), 200) : refuse(c, survey.error)
  })
  .openapi(routes.table, async (c) => {
    const { id, item: player } = c.req.valid('param')
    const survey = await tournamentObject(c.env, id).preview(c.var.actor)
    if (!survey.ok) return refuse(c, survey.error)
    const { state, question } = survey.value
    const { stamp = state.stamp } = c.req.valid('query')
    if (stamp !== state.stamp) return refuse(c, OUTDATED)
    const seatings = await seatingsOf(c, id, survey.value)
    if (!seatings) return refuse(c, { code: 'preview-not-ready' })
    const cases = tableFor(question, seatings, player)
    return cases ? c.json(cases, 200) : refuse(c, { code: 'not-in-the-preview', round: state.round })
  })
  .openapi(routes.announce, async (c) => {
    const order = c.req.valid('json')
    const answer = await tournamentObject(c.env, c.req.valid('param').id).announce(senderOf(c, order), order)
    return answer.ok ? c.json(answer.value, 200) : refuse(c, answer.error)
  })
