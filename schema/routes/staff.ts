import { createRoute } from '@hono/zod-openapi'
import {
  holdingsSchema,
  issuedInvitationSchema,
  newInvitationSchema,
  removalSchema,
  roleChangeSchema,
  type ScopeKind,
  staffSchema,
} from '../contracts/clubs'
import { done, idParams, itemParams, json, jsonBody, refusals } from './parts'

/** A club, a festival and a single tournament are shared in the same way, so each has these routes. */
export const staffRoutesOf = (kind: ScopeKind) => ({
  list: createRoute({
    method: 'get',
    path: `/${kind}s/{id}/members`,
    summary: `List who works on a ${kind}`,
    request: { params: idParams },
    responses: { 200: json(staffSchema, 'Its members and open invitations'), ...refusals },
  }),
  holdings: createRoute({
    method: 'get',
    path: `/${kind}s/{id}/members/{item}/holdings`,
    summary: `List the other roles and the phone codes that a member of a ${kind} has there`,
    request: { params: itemParams },
    responses: { 200: json(holdingsSchema, 'What to weigh before removing them'), ...refusals },
  }),
  change: createRoute({
    method: 'put',
    path: `/${kind}s/{id}/members/{item}`,
    summary: `Change someone's role in a ${kind}`,
    request: { params: itemParams, body: jsonBody(roleChangeSchema) },
    responses: done,
  }),
  remove: createRoute({
    method: 'delete',
    path: `/${kind}s/{id}/members/{item}`,
    summary: `Remove someone from a ${kind}, or leave it`,
    request: { params: itemParams, query: removalSchema },
    responses: done,
  }),
  issue: createRoute({
    method: 'post',
    path: `/${kind}s/{id}/invitations`,
    summary: `Make a link that invites one person to a ${kind}`,
    request: { params: idParams, body: jsonBody(newInvitationSchema) },
    responses: { 201: json(issuedInvitationSchema, 'The link, which is not shown again'), ...refusals },
  }),
  revoke: createRoute({
    method: 'delete',
    path: `/${kind}s/{id}/invitations/{item}`,
    summary: `Withdraw an invitation to a ${kind}`,
    request: { params: itemParams },
    responses: done,
  }),
})
