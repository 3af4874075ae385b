import { createRoute } from '@hono/zod-openapi'
import type { Context } from 'hono'
import { z } from 'zod'
import {
  confirmEntriesSchema,
  issuedPassSchema,
  newPassSchema,
  recordedEntrySchema,
  rejectEntrySchema,
} from '../../schema/contracts/phone'
import { refuse } from '../http/refuse'
import { json, jsonBody, refusals, router, type Signed, tournamentParams } from '../http/router'
import { tournamentObject } from '../object/stub'
import { entriesOf } from '../phone/entries'
import type { PhoneOrder } from '../phone/orders'
import { validPasses } from '../phone/passes'
import type { Answer } from '../store/answers'
import { database, type Shelf } from '../store/database'

const itemParams = tournamentParams.extend({ item: z.string().max(100) })
const done = { 204: { description: 'Done' }, ...refusals }

const listPasses = createRoute({
  method: 'get',
  path: '/tournaments/{id}/phone-passes',
  summary: 'List the valid codes for phone entry',
  request: { params: tournamentParams },
  responses: { 200: json(z.array(issuedPassSchema), 'Oldest first'), ...refusals },
})

const issuePass = createRoute({
  method: 'post',
  path: '/tournaments/{id}/phone-passes',
  summary: 'Make a code that lets a phone enter results',
  request: { params: tournamentParams, body: jsonBody(newPassSchema) },
  responses: { 201: json(issuedPassSchema, 'The pass, with its code'), ...refusals },
})

const revokePass = createRoute({
  method: 'delete',
  path: '/tournaments/{id}/phone-passes/{item}',
  summary: 'Revoke a code at once',
  request: { params: itemParams },
  responses: done,
})

const listEntries = createRoute({
  method: 'get',
  path: '/tournaments/{id}/phone-entries',
  summary: 'List the results from phones that nobody has checked',
  request: { params: tournamentParams },
  responses: { 200: json(z.array(recordedEntrySchema), 'Oldest first'), ...refusals },
})

const confirmEntries = createRoute({
  method: 'post',
  path: '/tournaments/{id}/phone-entries/confirm',
  summary: 'Confirm results from phones',
  request: { params: tournamentParams, body: jsonBody(confirmEntriesSchema) },
  responses: done,
})

const rejectEntry = createRoute({
  method: 'post',
  path: '/tournaments/{id}/phone-entries/{item}/reject',
  summary: 'Reject a result from a phone, putting back what the board read before',
  request: { params: itemParams, body: jsonBody(rejectEntrySchema) },
  responses: done,
})

const shelfOf = (c: Context<Signed>, id: string): Shelf => ({ db: database(c.env.DB), id })

const give = (c: Context<Signed>, id: string, order: PhoneOrder): Promise<Answer> =>
  tournamentObject(c.env, id).orderPhones(c.var.actor, order)

export default router()
  .openapi(listPasses, async (c) => {
    const { id } = c.req.valid('param')
    const allowed = await tournamentObject(c.env, id).allows(c.var.actor, 'manage-phones')
    if (!allowed.ok) return refuse(c, allowed.error)
    return c.json(await validPasses(shelfOf(c, id), new Date().toISOString()), 200)
  })
  .openapi(issuePass, async (c) => {
    const { id } = c.req.valid('param')
    const passId = crypto.randomUUID()
    const answer = await give(c, id, { type: 'issue', id: passId, pass: c.req.valid('json') })
    if (!answer.ok) return refuse(c, answer.error)
    const pass = (await validPasses(shelfOf(c, id), new Date().toISOString())).find((each) => each.id === passId)
    return pass ? c.json(pass, 201) : refuse(c, { code: 'pass-ended' })
  })
  .openapi(revokePass, async (c) => {
    const { id, item } = c.req.valid('param')
    const answer = await give(c, id, { type: 'revoke', id: item })
    return answer.ok ? c.body(null, 204) : refuse(c, answer.error)
  })
  .openapi(listEntries, async (c) => {
    const { id } = c.req.valid('param')
    const allowed = await tournamentObject(c.env, id).allows(c.var.actor, 'check-phone-entries')
    if (!allowed.ok) return refuse(c, allowed.error)
    return c.json(await entriesOf(shelfOf(c, id), { state: 'unchecked' }), 200)
  })
  .openapi(confirmEntries, async (c) => {
    const answer = await give(c, c.req.valid('param').id, { type: 'confirm', ids: c.req.valid('json').entries })
    return answer.ok ? c.body(null, 204) : refuse(c, answer.error)
  })
  .openapi(rejectEntry, async (c) => {
    const { id, item } = c.req.valid('param')
    const answer = await give(c, id, { type: 'reject', id: item, ...c.req.valid('json') })
    return answer.ok ? c.body(null, 204) : refuse(c, answer.error)
  })
