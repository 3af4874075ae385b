import { createRoute } from '@hono/zod-openapi'
import {
  addressChangeSchema,
  addressSchema,
  confirmationSchema,
  mailedAddressSchema,
} from '../../schema/contracts/account'
import { addressOf, callOffChange, changeAddress, confirmAddress, mailLink } from '../accounts/address'
import { askerOf, isPassword } from '../accounts/session'
import { limited } from '../http/rates'
import { refuse } from '../http/refuse'
import { json, jsonBody, refusals, router } from '../http/router'

const asItStands = { 200: json(addressSchema, 'The address as it stands'), ...refusals }
const mailed = { 200: json(mailedAddressSchema, 'The address, and what became of any link'), ...refusals }

const read = createRoute({
  method: 'get',
  path: '/account/address',
  summary: 'Read your e-mail address, and whether it is confirmed',
  responses: asItStands,
})

const change = createRoute({
  method: 'put',
  path: '/account/address',
  summary: 'Change your e-mail address. A confirmed one stays until the new one is confirmed',
  middleware: limited('password-check'),
  request: { body: jsonBody(addressChangeSchema) },
  responses: mailed,
})

const sendLink = createRoute({
  method: 'post',
  path: '/account/address/link',
  summary: 'Mail a link to the address that awaits confirmation',
  responses: mailed,
})

const callOff = createRoute({
  method: 'delete',
  path: '/account/address/link',
  summary: 'Call off a change of address that awaits confirmation',
  responses: asItStands,
})

const confirm = createRoute({
  method: 'post',
  path: '/account/address/confirm',
  summary: 'Confirm an address with the token of its link',
  request: { body: jsonBody(confirmationSchema) },
  responses: asItStands,
})

export default router()
  .openapi(read, async (c) => c.json(await addressOf(askerOf(c)), 200))
  .openapi(change, async (c) => {
    const { email, password } = c.req.valid('json')
    if (!(await isPassword(c, password))) return refuse(c, { code: 'wrong-password' })
    const asker = askerOf(c)
    const changed = await changeAddress(asker, email)
    return changed.ok ? c.json({ ...(await addressOf(asker)), delivery: changed.value }, 200) : refuse(c, changed.error)
  })
  .openapi(sendLink, async (c) => {
    const asker = askerOf(c)
    const address = await addressOf(asker)
    const to = address.isConfirmed ? address.linkSentTo : address.email
    const delivery = to ? await mailLink(asker, to) : null
    return c.json({ ...address, linkSentTo: delivery === 'sent' ? to : address.linkSentTo, delivery }, 200)
  })
  .openapi(callOff, async (c) => {
    const asker = askerOf(c)
    await callOffChange(asker)
    return c.json(await addressOf(asker), 200)
  })
  .openapi(confirm, async (c) => {
    const asker = askerOf(c)
    const confirmed = await confirmAddress(asker, c.req.valid('json').token)
    return confirmed.ok ? c.json(await addressOf(asker), 200) : refuse(c, confirmed.error)
  })
