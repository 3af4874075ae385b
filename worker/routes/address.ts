import * as routes from '../../schema/routes/address'
import { addressOf, callOffChange, changeAddress, confirmAddress, mailLink } from '../accounts/address'
import { askerOf, isPassword } from '../accounts/session'
import { limited } from '../http/rates'
import { refuse } from '../http/refuse'
import { router } from '../http/router'

export default router()
  .openapi(routes.read, async (c) => c.json(await addressOf(askerOf(c)), 200))
  .openapi({ ...routes.change, middleware: limited('password-check') }, async (c) => {
    const { email, password } = c.req.valid('json')
    if (!(await isPassword(c, password))) return refuse(c, { code: 'wrong-password' })
    const asker = askerOf(c)
    const changed = await changeAddress(asker, email)
    return changed.ok ? c.json({ ...(await addressOf(asker)), delivery: changed.value }, 200) : refuse(c, changed.error)
  })
  .openapi(routes.sendLink, async (c) => {
    const asker = askerOf(c)
    const address = await addressOf(asker)
    const to = address.isConfirmed ? address.linkSentTo : address.email
    const delivery = to ? await mailLink(asker, to) : null
    return c.json({ ...address, linkSentTo: delivery === 'sent' ? to : address.linkSentTo, delivery }, 200)
  })
  .openapi(routes.callOff, async (c) => {
    const asker = askerOf(c)
    await callOffChange(asker)
    return c.json(await addressOf(asker), 200)
  })
  .openapi(routes.confirm, async (c) => {
    const asker = askerOf(c)
    const confirmed = await confirmAddress(asker, c.req.valid('json').token)
    return confirmed.ok ? c.json(await addressOf(asker), 200) : refuse(c, confirmed.error)
  })
