import { createRoute } from '@hono/zod-openapi'
import { z } from 'zod'
import { offerSchema } from '../contracts/clubs'
import { json, refusals } from './parts'

const request = { params: z.object({ token: z.string().max(100) }) }
const responses = { 200: json(offerSchema, 'What the invitation leads to'), ...refusals }

export const read = createRoute({
  method: 'get',
  path: '/invitations/{token}',
  summary: 'Read an invitation',
  request,
  responses,
})

export const take = createRoute({
  method: 'post',
  path: '/invitations/{token}/accept',
  summary: 'Accept an invitation',
  request,
  responses,
})
