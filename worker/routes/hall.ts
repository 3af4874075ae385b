import * as routes from '../../schema/routes/hall'
import { router } from '../http/router'

export default router().openapi(routes.read, (c) =>
  c.json({ origin: c.env.HALL_ORIGIN || new URL(c.req.url).origin }, 200),
)
