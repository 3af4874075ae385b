import * as routes from '../../schema/routes/account'
import { deleteAccount } from '../accounts/delete'
import { exportOf } from '../accounts/export'
import { isPassword } from '../accounts/session'
import { limited } from '../http/rates'
import { refuse } from '../http/refuse'
import { router } from '../http/router'

const streamOf = (pieces: AsyncIterator<string, void>): ReadableStream<Uint8Array> =>
  new ReadableStream({
    async pull(controller): Promise<void> {
      const piece = await pieces.next()
      if (piece.done) controller.close()
      else controller.enqueue(new TextEncoder().encode(piece.value))
    },
  })

export default router()
  .openapi({ ...routes.download, middleware: limited('account-export') }, (c) => {
    return c.body(streamOf(exportOf(c.env, c.var.actor)), 200, {
      'Content-Type': 'application/json',
      'Content-Disposition': 'attachment; filename="roundcall-account.json"',
    })
  })
  .openapi({ ...routes.remove, middleware: limited('password-check') }, async (c) => {
    if (!(await isPassword(c, c.req.valid('json').password))) return refuse(c, { code: 'wrong-password' })
    const deleted = await deleteAccount(c.env, c.var.actor)
    return deleted.ok ? c.body(null, 204) : refuse(c, deleted.error)
  })
