import { createRoute } from '@hono/zod-openapi'
import { withPasswordSchema } from '../contracts/account'
import { jsonBody, refusals } from './parts'

export const download = createRoute({
  method: 'get',
  path: '/account/export',
  summary: 'Download your account, your clubs and a backup of each tournament that you own',
  responses: { 200: { description: 'A JSON file' }, ...refusals },
})

export const remove = createRoute({
  method: 'post',
  path: '/account/delete',
  summary: 'Delete your account, with the tournaments that only you own',
  request: { body: jsonBody(withPasswordSchema) },
  responses: { 204: { description: 'Deleted' }, ...refusals },
})
