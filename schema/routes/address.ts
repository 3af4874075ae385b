import { createRoute } from '@hono/zod-openapi'
import { addressChangeSchema, addressSchema, confirmationSchema, mailedAddressSchema } from '../contracts/account'
import { json, jsonBody, refusals } from './parts'

const asItStands = { 200: json(addressSchema, 'The address as it stands'), ...refusals }
const mailed = { 200: json(mailedAddressSchema, 'The address, and what became of any link'), ...refusals }

export const read = createRoute({
  method: 'get',
  path: '/account/address',
  summary: 'Read your e-mail address, and whether it is confirmed',
  responses: asItStands,
})

export const change = createRoute({
  method: 'put',
  path: '/account/address',
  summary: 'Change your e-mail address. A confirmed one stays until the new one is confirmed',
  request: { body: jsonBody(addressChangeSchema) },
  responses: mailed,
})

export const sendLink = createRoute({
  method: 'post',
  path: '/account/address/link',
  summary: 'Mail a link to the address that awaits confirmation',
  responses: mailed,
})

export const callOff = createRoute({
  method: 'delete',
  path: '/account/address/link',
  summary: 'Call off a change of address that awaits confirmation',
  responses: asItStands,
})

export const confirm = createRoute({
  method: 'post',
  path: '/account/address/confirm',
  summary: 'Confirm an address with the token of its link',
  request: { body: jsonBody(confirmationSchema) },
  responses: asItStands,
})
