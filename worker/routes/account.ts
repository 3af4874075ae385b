import { createRoute } from '@hono/zod-openapi'
import { withPasswordSchema } from '../../schema/contracts/account'
import { deleteAccount } from '../accounts/delete'
import { exportOf } from '../accounts/export'
import { isPassword } from '../accounts/session'
import { limited } from '../http/rates'
import { refuse } from '../http/refuse'
import { jsonBody, refusals, router } from '../http/router'

const download = createRoute({
  method: 'get',
  path: '/account/export',
  summary: 'Download your account, your clubs and a backup of each tournament that you own',
  middleware: limited('account-export'),
  responses: { 200: { description: 'A JSON file' }, ...refusals },
})

const remove = createRoute({
  method: 'post',
  path: '/account/delete',
  summary: 'Delete your account, with the tournaments that only you own',
  middleware: limited('password-check'),
  request: { body: jsonBody(withPasswordSchema) },
  responses: { 204: { description: 'Deleted' }, ...refusals },
})

const streamOf = (pieces: AsyncIterator<string, void>): ReadableStream<Uint8Array> =>
  new ReadableStream({
    async pull(controller): Promise<void> {
      const piece = await pieces.next()
      if (piece.done) controller.close()
      else controller.enqueue(new TextEncoder().encode(piece.value))
    },
  })

export default router()
  .openapi(download, (c) => {
    return c.body(streamOf(exportOf(c.env, c.var.actor)), 200, {
      'Content-Type': 'application/json',
      'Content-Disposition': 'attachment; filename="roundcall-account.json"',
    })
  })
  .openapi(remove, async (c) => {
    if (!(await isPassword(c, c.req.valid('json').password))) return refuse(c, { code: 'wrong-password' })
    const deleted = await deleteAccount(c.env, c.var.actor)
    return deleted.ok ? c.body(null, 204) : refuse(c, deleted.error)
  })
