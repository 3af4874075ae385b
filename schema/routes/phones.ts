import { createRoute } from '@hono/zod-openapi'
import { z } from 'zod'
import {
  confirmPhoneEntriesSchema,
  describedPassSchema,
  issuedPassSchema,
  newPassSchema,
  recordedPhoneEntrySchema,
  rejectPhoneEntrySchema,
} from '../contracts/phone'
import { done, idParams, itemParams, json, jsonBody, refusals } from './parts'

export const listPasses = createRoute({
  method: 'get',
  path: '/tournaments/{id}/phone-passes',
  summary: 'List the valid codes for phone entry',
  request: { params: idParams },
  responses: { 200: json(z.array(issuedPassSchema), 'Oldest first'), ...refusals },
})

export const issuePass = createRoute({
  method: 'post',
  path: '/tournaments/{id}/phone-passes',
  summary: 'Make a code that lets a phone enter results',
  request: { params: idParams, body: jsonBody(newPassSchema) },
  responses: { 201: json(issuedPassSchema, 'The pass, with its code'), ...refusals },
})

export const revokePass = createRoute({
  method: 'delete',
  path: '/tournaments/{id}/phone-passes/{item}',
  summary: 'Revoke a code at once',
  request: { params: itemParams },
  responses: done,
})

export const listPassesFromFestival = createRoute({
  method: 'get',
  path: '/tournaments/{id}/festival-phone-passes',
  summary: "List the valid passes of the tournament's festival, without their codes",
  request: { params: idParams },
  responses: { 200: json(z.array(describedPassSchema), 'Oldest first'), ...refusals },
})

export const listFestivalPasses = createRoute({
  ...listPasses,
  path: '/festivals/{id}/phone-passes',
  summary: 'List the valid codes that reach every section',
})

export const issueFestivalPass = createRoute({
  ...issuePass,
  path: '/festivals/{id}/phone-passes',
  summary: 'Make a code that lets a phone enter results in every section',
})

export const revokeFestivalPass = createRoute({
  ...revokePass,
  path: '/festivals/{id}/phone-passes/{item}',
  summary: "Revoke a festival's code at once",
})

export const listPhoneEntries = createRoute({
  method: 'get',
  path: '/tournaments/{id}/phone-entries',
  summary: 'List the results from phones that nobody has checked',
  request: { params: idParams },
  responses: { 200: json(z.array(recordedPhoneEntrySchema), 'Oldest first'), ...refusals },
})

export const confirmPhoneEntries = createRoute({
  method: 'post',
  path: '/tournaments/{id}/phone-entries/confirm',
  summary: 'Confirm results from phones',
  request: { params: idParams, body: jsonBody(confirmPhoneEntriesSchema) },
  responses: done,
})

export const rejectPhoneEntry = createRoute({
  method: 'post',
  path: '/tournaments/{id}/phone-entries/{item}/reject',
  summary: 'Reject a result from a phone, putting back what the board read before',
  request: { params: itemParams, body: jsonBody(rejectPhoneEntrySchema) },
  responses: done,
})
